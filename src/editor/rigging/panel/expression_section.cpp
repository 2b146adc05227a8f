#include "furiko/document/expressions.h"
#include "look/text.h"
#include "rigging/rig_sections.h"
#include "session/playback.h"
#include "session/session.h"
#include "widgets/controls.h"
#include "widgets/dialogs.h"
#include "widgets/section.h"

#include "furiko/commands/rig_commands.h"
#include "furiko/model/motion.h"
#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace furiko {

namespace {

class ExpressionSection : public Section
{
    Q_DECLARE_TR_FUNCTIONS(ExpressionSection)

public:
    ExpressionSection(Session &session, Playback &playback)
        : Section(tr("Expressions"), QStringLiteral("expressions"))
        , m_session(session)
        , m_playback(playback)
    {
        QToolButton *add = iconButton("add", tr("Save the pose as a new expression"));
        addTool(add);
        addTool(m_delete);
        m_list->setPlaceholderText(tr("Choose one to edit it"));
        m_save->setToolTip(plainTip(tr("Save the pose of the sliders into this expression")));
        QBoxLayout *row = rowOf({m_list, m_save});
        row->setStretch(0, 1);
        setBody(row);

        connect(add, &QToolButton::clicked, this, [this] {
            askName(window(), tr("New Expression"), {}, [this](const QString &name) { saveNew(name); });
        });
        connect(m_save, &QToolButton::clicked, this, [this] { save(m_list->currentText()); });
        connect(m_delete, &QToolButton::clicked, this,
                [this] { m_session.run(DeleteExpression{m_list->currentText().toStdString()}); });
        connect(m_list, &QComboBox::activated, this, [this] { pose(); });
        connect(&session, &Session::historyChanged, this, [this] { list(m_list->currentText()); });
    }

private:
    void list(const QString &chosen)
    {
        m_list->clear();
        if (const Model *model = m_session.committed().loadedModel()) {
            for (const Shared<Expression> &expression : model->expressions)
                m_list->addItem(toQString(expression->name));
        }
        m_list->setCurrentIndex(m_list->findText(chosen));
        m_list->setEnabled(m_list->count() > 0);
        for (QToolButton *button : {m_save, m_delete})
            button->setEnabled(m_list->currentIndex() >= 0);
    }

    void pose()
    {
        const Document &document = m_session.committed();
        if (m_session.mode() != Mode::Animate)
            m_session.setMode(Mode::Shape);
        m_playback.control()->showExpression(std::nullopt);
        const std::vector<float> values =
            poseOf(*document.loadedModel()->expressions[m_list->currentIndex()], *document.parameters);
        for (int i = 0; i < std::ssize(values); ++i)
            m_playback.control()->setPose(i, values[i]);
        list(m_list->currentText());
    }

    void saveNew(const QString &name)
    {
        if (m_list->findText(name) < 0)
            return save(name);
        ask(window(), tr("Replace the expression “%1”?").arg(name), {},
            {{tr("Replace"), QMessageBox::AcceptRole, [=, this] { save(name); }}});
    }

    void save(const QString &name)
    {
        m_session.run(PutExpression{name.toStdString(), m_playback.namedPose()}, [=, this] { list(name); });
    }

    Session &m_session;
    Playback &m_playback;
    ChoiceBox *m_list = new ChoiceBox(tr("Expression to edit"));
    QToolButton *m_save = textButton(tr("Save Pose"));
    QToolButton *m_delete = iconButton("remove", tr("Delete the expression"));
};

} // namespace

QWidget *makeExpressionSection(Session &session, Playback &playback)
{
    return new ExpressionSection(session, playback);
}

} // namespace furiko
