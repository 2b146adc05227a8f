#include "history/history.h"

#include "look/text.h"
#include "look/theme.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QListView>
#include <QScopedValueRollback>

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
            return step == 0 ? tr("Opened") : wording(history.labelOf(step));
        if (role == Qt::ToolTipRole)
            return plainTip(data(index, Qt::DisplayRole).toString());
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

} // namespace

QWidget *makeHistoryPanel(Session &session)
{
    auto *list = new HistoryView(session);
    list->setAccessibleName(HistoryModel::tr("History"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace furiko
