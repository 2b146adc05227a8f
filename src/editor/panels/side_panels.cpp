#include "panels/side_panels.h"

#include "app/context.h"
#include "look/text.h"
#include "look/theme.h"
#include "panels/parameters_view.h"
#include "rigging/key_actions.h"
#include "widgets/controls.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace furiko {

namespace {

class HistoryModel : public QAbstractListModel
{
    Q_DECLARE_TR_FUNCTIONS(HistoryModel)

public:
    HistoryModel(const Session &session, QObject *parent)
        : QAbstractListModel(parent)
        , m_session(session)
    {}

    void refresh()
    {
        if (m_rows != m_session.history().stepCount()) {
            beginResetModel();
            m_rows = m_session.history().stepCount();
            endResetModel();
        }
        emit dataChanged(index(0), index(m_rows - 1));
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const History &history = m_session.history();
        const int step = index.row();
        if (role == Qt::DisplayRole && step < history.stepCount())
            return step == 0 ? tr("Opened") : toQString(history.nameOf(step));
        if (role == Qt::ForegroundRole && step > history.position())
            return mutedColor(QApplication::palette());
        return role == Qt::SizeHintRole ? QSize(0, controlHeight()) : QVariant();
    }

private:
    const Session &m_session;
    int m_rows = 0;
};

class HistoryView : public QListView
{
public:
    explicit HistoryView(Session &session)
        : m_session(session)
        , m_model(new HistoryModel(session, this))
    {
        setModel(m_model);
        setUniformItemSizes(true);
        connect(&session, &Session::historyChanged, this, &HistoryView::follow);
        follow();
    }

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override
    {
        QListView::currentChanged(current, previous);
        if (!m_following && current.isValid())
            m_session.goTo(current.row());
    }

private:
    void follow()
    {
        const QScopedValueRollback following(m_following, true);
        m_model->refresh();
        setCurrentIndex(m_model->index(m_session.history().position()));
    }

    Session &m_session;
    HistoryModel *m_model;
    bool m_following = false;
};

class Captions
{
    Q_DECLARE_TR_FUNCTIONS(SidePanels)
};

QListView *plainList(QListView *list, const QString &name)
{
    list->setAccessibleName(name);
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace

QLayout *withModelOnly(Session &session, QWidget *content, const QString &advice)
{
    QLabel *hint = hintLabel(advice);
    hint->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    hint->setMargin(20);
    const auto follow = [=, &session] {
        const bool hasModel = session.document().loadedModel();
        (hasModel ? static_cast<QWidget *>(hint) : content)->hide();
        (hasModel ? content : hint)->show();
    };
    QObject::connect(&session, &Session::historyChanged, content, follow);
    content->hide();
    return columnOf({content, hint}, 0);
}

ParametersPanel::ParametersPanel(Context &context, QAction *resetPose, const KeyActions &keyActions)
    : m_view(new ParametersView(context, keyActions))
    , m_search(searchField(Captions::tr("Search parameters")))
{
    connect(m_search, &QLineEdit::textChanged, m_view, &ParametersView::setSearch);
    connect(&context.session, &Session::documentReplaced, m_search, &QLineEdit::clear);

    QToolButton *add = iconButton(keyActions.addParameter);
    connect(&context.bench, &Workbench::changed, add,
            [add, &bench = context.bench] { add->setVisible(bench.mode() == Workbench::Mode::Shape); });
    add->hide();

    QBoxLayout *head = rowOf({m_search, add, iconButton(resetPose)});
    head->setContentsMargins(8, 4, 6, 4);
    setLayout(columnOf({head, m_view}, 0));
    setMinimumWidth(fieldWidth(26));
}

void ParametersPanel::reveal(const QString &id)
{
    m_search->clear();
    m_view->reveal(id.toStdString());
}

QWidget *makeHistoryPanel(Session &session)
{
    return plainList(new HistoryView(session), Captions::tr("History"));
}

QWidget *makeLogPanel(Log &log)
{
    QListView *list = plainList(new QListView, Captions::tr("Log"));
    list->setModel(&log);
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setIconSize({14, 14});
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QListView::ExtendedSelection);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    QScrollBar *bar = list->verticalScrollBar();
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int end) { bar->setValue(end); });

    QAction *copy = makeAction(list, Captions::tr("&Copy"), {QKeySequence::Copy});
    copy->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(copy, &QAction::triggered, list, [list] {
        QModelIndexList rows = list->selectionModel()->selectedRows();
        std::sort(rows.begin(), rows.end());
        QStringList lines;
        for (const QModelIndex &row : rows)
            lines.append(row.data().toString());
        QApplication::clipboard()->setText(lines.join(u'\n'));
    });
    QAction *clear = makeAction(list, Captions::tr("C&lear"));
    QObject::connect(clear, &QAction::triggered, &log, &Log::clear);
    list->addActions({copy, clear});
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    return list;
}

} // namespace furiko
