#include "animate/animate_panels.h"

#include "actions/action_registry.h"
#include "app/settings.h"
#include "look/text.h"
#include "look/theme.h"
#include "rigging/rig_sections.h"
#include "session/animation.h"
#include "session/playback.h"
#include "widgets/controls.h"
#include "widgets/section.h"
#include "widgets/slider_grid.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeWidget>

namespace furiko {
namespace {

/// Lists the model's motions under their groups, and then the takes.
class MotionList : public QTreeWidget
{
    Q_DECLARE_TR_FUNCTIONS(MotionList)

public:
    MotionList(Animation &animation, const ActionRegistry &actions)
        : m_animation(animation)
    {
        setAccessibleName(tr("Motions"));
        setHeaderHidden(true);
        setFrameShape(NoFrame);
        setRootIsDecorated(false);
        setItemsExpandable(false);
        setIndentation(10);
        setColumnCount(2);
        setMinimumHeight(4 * controlHeight());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        setContextMenuPolicy(Qt::ActionsContextMenu);
        for (const char *id :
             {"take.rename", "motion.duplicate", "take.delete", "take.exportMotion", "take.exportAnimation"})
            addAction(actions[id]);
        connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
            if (!item || !item->parent() || m_isFollowing)
                return;
            m_animation.playback().control()->resetPose();
            m_animation.takes().play(m_rows[item->data(0, Qt::UserRole).toInt()].entry);
        });
        connect(&animation, &Animation::changed, this, &MotionList::follow);
    }

private:
    struct Row {
        TakeEntry entry;
        QString heading, length;
        bool operator==(const Row &) const = default;
    };

    std::vector<Row> rows() const
    {
        std::vector<Row> all;
        const Document &document = m_animation.session().document();
        const std::size_t ofModel = document.loadedModel() ? document.loadedModel()->motions.size() : 0;
        for (const TakeSource source : {TakeSource::Model, TakeSource::Project}) {
            const std::size_t count = source == TakeSource::Model ? ofModel : document.takes.size();
            for (const TakeEntry &entry : m_animation.takes().entries()) {
                // While a document is being replaced, the entries are still those of the old one.
                if (entry.source != source || static_cast<std::size_t>(entry.index) >= count)
                    continue;
                const Shared<Motion> motion = takeAt(document, source, entry.index);
                all.push_back({entry,
                               source == TakeSource::Project        ? tr("Only in the project")
                               : motion->group.value_or("").empty() ? tr("In no group")
                                                                    : toQString(*motion->group),
                               tr("%1 s").arg(shortNumber(motion->duration, 1))});
            }
        }
        return all;
    }

    void follow()
    {
        m_isFollowing = true;
        if (std::vector<Row> next = rows(); next != m_rows) {
            m_rows = std::move(next);
            list();
        }
        const std::optional<int> current = indexIn(m_rows, m_animation.takes().current(), &Row::entry);
        setCurrentItem(current ? m_items[*current] : nullptr);
        m_isFollowing = false;
    }

    void list()
    {
        clear();
        m_items.clear();
        std::map<QString, QTreeWidgetItem *> headings;
        for (const Row &row : m_rows) {
            QTreeWidgetItem *&heading = headings[row.heading];
            if (!heading) {
                heading = new QTreeWidgetItem(this, {row.heading});
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setFont(0, boldFont(smallFont(font())));
            }
            auto *item = new QTreeWidgetItem(heading, {labelOf(row.entry), row.length});
            item->setData(0, Qt::UserRole, static_cast<int>(m_items.size()));
            item->setToolTip(0, plainTip(item->text(0)));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            m_items.push_back(item);
        }
        expandAll();
    }

    Animation &m_animation;
    std::vector<Row> m_rows;
    std::vector<QTreeWidgetItem *> m_items; ///< There is one for each of m_rows.
    bool m_isFollowing = false;
};

class MotionSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(MotionSection)

public:
    MotionSection(Animation &animation, const ActionRegistry &actions)
        : Section(tr("This motion"), QStringLiteral("motion"))
        , m_animation(animation)
    {
        const auto row = [](std::initializer_list<QObject *> items) {
            auto *widget = new QWidget;
            widget->setLayout(rowOf(items));
            return widget;
        };
        m_name->setAccessibleName(tr("Motion name"));
        m_group->setEditable(true);
        m_group->setInsertPolicy(QComboBox::NoInsert);
        m_group->setCompleter(nullptr);
        m_group->setToolTip(plainTip(tr("Hosts play the motions of the group Idle by themselves.")));
        m_isInModel->setToolTip(plainTip(
            tr("A motion of the model is delivered with it. Any other is kept only in the project.")));
        for (NumberField *fade : {m_fadeIn, m_fadeOut}) {
            fade->setPlaceholderText(tr("unset"));
            fade->setToolTip(
                plainTip(tr("%1, in seconds. Type -1 to leave it to the runtime, which takes one second.")
                             .arg(fade->accessibleName())));
        }
        m_tolerance->setValue(settings::fitTolerance());
        m_tolerance->setToolTip(
            plainTip(tr("How far a recording may stray when it becomes keys, in percent of half a range")));
        QGridLayout *grid = formGrid();
        addFormRow(grid, tr("Name"), m_name);
        addFormRow(grid, {}, m_isInModel);
        addFormRow(grid, tr("Group"), m_group);
        addFormRow(grid, tr("Length"),
                   row({m_duration, captionLabel(tr("s")), m_fps, captionLabel(tr("fps")), nullptr}));
        addFormRow(grid, {}, m_loops);
        addFormRow(grid, tr("Fades"),
                   row({m_fadeIn, captionLabel(tr("in")), m_fadeOut, captionLabel(tr("out")), nullptr}));
        QWidget *sound = row({m_sound, iconButton(actions["motion.sound"]), m_removeSound});
        static_cast<QBoxLayout *>(sound->layout())->setStretch(0, 1);
        addFormRow(grid, tr("Sound"), sound);
        addFormRow(grid, {}, row({captionedButton(actions["motion.lipSync"]), nullptr}));
        addFormRow(grid, tr("Within %"),
                   row({m_tolerance, captionedButton(actions["motion.reduce"]), nullptr}));
        setBody(grid);
        connectControls();
        connect(&animation, &Animation::changed, this, &MotionSection::follow);
        follow();
    }

private:
    void set(const MotionSettings &settings) { m_animation.edit(SetMotion{.settings = settings}); }

    void connectControls()
    {
        for (const auto &[field, member] : {std::pair(m_duration, &MotionSettings::duration),
                                            {m_fps, &MotionSettings::fps},
                                            {m_fadeIn, &MotionSettings::fadeIn},
                                            {m_fadeOut, &MotionSettings::fadeOut}})
            connect(field, &NumberField::committed, this, [this, setting = member](float value) {
                MotionSettings settings;
                settings.*setting = value;
                set(settings);
            });
        connect(m_name, &QLineEdit::editingFinished, this, [this] {
            if (m_name->isModified())
                m_name->setModified(false),
                    m_animation.edit(SetMotion{.name = m_name->text().trimmed().toStdString()});
        });
        const auto setGroup = [this] {
            m_group->lineEdit()->setModified(false);
            set({.group = m_group->currentText().trimmed().toStdString()});
        };
        connect(m_group, &QComboBox::activated, this, setGroup);
        connect(m_group->lineEdit(), &QLineEdit::editingFinished, this, [this, setGroup] {
            if (m_group->lineEdit()->isModified())
                setGroup();
        });
        for (QLineEdit *field : {m_name, m_group->lineEdit()}) {
            connect(field, &QLineEdit::returnPressed, this, [this] { giveKeysToStage(this); });
            connect(&m_animation.session(), &Session::inputWanted, field, &QLineEdit::editingFinished);
        }
        connect(m_isInModel, &QCheckBox::clicked, this, [this](bool isOn) { set({.isInModel = isOn}); });
        connect(m_loops, &QCheckBox::clicked, this, [this](bool isOn) { set({.loops = isOn}); });
        connect(m_removeSound, &QToolButton::clicked, this, [this] { set({.sound = ""}); });
        connect(m_tolerance, &NumberField::committed, this, [this](float percent) {
            settings::setFitTolerance(percent);
            m_tolerance->setValue(percent);
        });
    }

    void follow()
    {
        if (m_animation.session().isPreviewing())
            return;
        setEnabled(m_animation.motion());
        const Motion &motion = m_animation.motion() ? *m_animation.motion() : Motion();
        const Model *model = m_animation.session().document().loadedModel();
        const bool isInModel =
            m_animation.motion() && m_animation.takes().current()->source == TakeSource::Model;
        m_name->setText(toQString(motion.name));
        m_isInModel->setChecked(isInModel);
        m_isInModel->setEnabled(model);
        QStringList groups{QStringLiteral("Idle"), QStringLiteral("Tap")};
        for (const Shared<Motion> &other :
             model ? std::span(model->motions) : std::span<const Shared<Motion>>())
            groups << toQString(other->group.value_or(""));
        groups.removeDuplicates();
        groups.removeAll(QString());
        m_group->clear();
        m_group->addItems(groups);
        m_group->setCurrentText(toQString(motion.group.value_or("")));
        m_group->setEnabled(isInModel);
        m_duration->setValue(m_animation.motion() ? motion.duration : NumberField::none);
        m_fps->setValue(m_animation.motion() ? motion.fps : NumberField::none);
        m_loops->setChecked(motion.loops);
        m_fadeIn->setValue(motion.fadeIn || motion.listedFadeIn ? motion.playedFadeIn() : NumberField::none);
        m_fadeOut->setValue(motion.fadeOut || motion.listedFadeOut ? motion.playedFadeOut()
                                                                   : NumberField::none);
        m_sound->setText(motion.sound ? pathText(pathFromUtf8(motion.sound->name).filename()) : tr("none"));
        m_removeSound->setEnabled(motion.sound.has_value());
    }

    Animation &m_animation;
    QLineEdit *m_name = new QLineEdit;
    QCheckBox *m_isInModel = new QCheckBox(tr("Part of the model")), *m_loops = new QCheckBox(tr("Loop"));
    ChoiceBox *m_group = new ChoiceBox(tr("Motion group"));
    NumberField *m_duration =
        new NumberField(tr("Length in seconds"), 5, {briefestMotion, limits::takeSeconds, 0.5f});
    NumberField *m_fps = new NumberField(tr("Frames a second"), 5, {1, 240, 1});
    NumberField *m_fadeIn = new NumberField(tr("Fade-in"), 5, {-1, limits::takeSeconds, 0.1f});
    NumberField *m_fadeOut = new NumberField(tr("Fade-out"), 5, {-1, limits::takeSeconds, 0.1f});
    NumberField *m_tolerance = new NumberField(tr("Tolerance"), 5, {0.01f, 25, 0.5f});
    ElidedLabel *m_sound = new ElidedLabel;
    QToolButton *m_removeSound = iconButton("remove", tr("Remove the sound"));
};

} // namespace

QWidget *makeMotionsPanel(Animation &animation, const ActionRegistry &actions)
{
    QToolButton *fresh = textButton(withoutMnemonic(actions.menu("motion.new")->title()), "add");
    attachMenu(fresh, actions.menu("motion.new"));
    QBoxLayout *head =
        rowOf({fresh, nullptr, iconButton(actions["motion.duplicate"]), iconButton(actions["take.delete"])});
    head->setContentsMargins(0, 4, 0, 0);
    QBoxLayout *column =
        columnOf({head, new MotionList(animation, actions), new MotionSection(animation, actions),
                  makeExpressionSection(animation.session(), animation.playback())});
    column->setStretch(1, 1000);
    return scrolled(column);
}

} // namespace furiko
