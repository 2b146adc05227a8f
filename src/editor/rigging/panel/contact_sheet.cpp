#include "rigging/panel/contact_sheet.h"

#include "furiko/authoring/rig_review.h"
#include "furiko/render/view.h"
#include "look/icons.h"
#include "look/text.h"
#include "look/theme.h"
#include "session/session.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>

namespace furiko {
namespace {

struct Contacts {
    RigReview review;
    std::vector<QImage> pictures;
};

/// Shows the poses in a grid. A click enlarges one, and another click goes back.
class ContactGrid : public QWidget
{
public:
    void setContacts(Contacts contacts)
    {
        m_contacts = std::move(contacts);
        enlarge(m_enlarged < std::ssize(m_contacts.pictures) ? m_enlarged : noIndex);
    }
    const RigReview &review() const { return m_contacts.review; }

    void enlarge(int pose)
    {
        m_enlarged = pose;
        update();
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        int hit = noIndex;
        for (int pose = 0; m_enlarged == noIndex && pose < std::ssize(m_contacts.pictures); ++pose)
            hit = cellOf(pose).contains(event->position()) ? pose : hit;
        enlarge(hit);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        for (int pose = 0; pose < std::ssize(m_contacts.pictures); ++pose) {
            if (m_enlarged == noIndex || m_enlarged == pose)
                paintPose(painter, pose);
        }
    }

private:
    QRectF cellOf(int pose) const
    {
        constexpr int gap = 6;
        const bool isAlone = m_enlarged != noIndex || m_contacts.pictures.size() == 1;
        const int columns = isAlone ? 1 : 4, rows = isAlone ? 1 : 3, caption = fontMetrics().height() + gap;
        const int side = std::max(1, std::min(width() / columns - gap, height() / rows - caption));
        const std::div_t place = std::div(isAlone ? 0 : pose, columns);
        return QRect((width() - columns * (side + gap) + gap) / 2 + place.rem * (side + gap),
                     place.quot * (side + caption), side, side);
    }

    void paintPose(QPainter &painter, int pose) const
    {
        const QRectF cell = cellOf(pose);
        painter.fillRect(cell, QColor(0x8E9BA8)); // Skin, hair and holes all stand out on this grey.
        painter.drawImage(cell, m_contacts.pictures[pose].scaledToWidth(
                                    qRound(cell.width() * devicePixelRatio()), Qt::SmoothTransformation));
        painter.setPen(mutedColor(palette()));
        painter.drawText(QRectF(cell.bottomLeft(), QSizeF(cell.width(), fontMetrics().height() + 2)),
                         Qt::AlignCenter, wording(Phrase(review().poses[pose].name)));
        const View view = View::fitting(review().frame, Vec2{1, 1} * static_cast<float>(cell.width()));
        const auto placeOf = [&](Vec2 point) {
            return cell.topLeft() + QPointF(view.toPixels(point).x, view.toPixels(point).y);
        };
        painter.setPen(QPen(QColor(selectionColor), 2));
        for (const RigReview::Fault &fault : review().faults) {
            if (fault.pose == pose)
                painter.drawRoundedRect(QRectF(placeOf(fault.region.min), placeOf(fault.region.max))
                                            .adjusted(-4, -4, 4, 4)
                                            .intersected(cell),
                                        4, 4);
        }
    }

    Contacts m_contacts;
    int m_enlarged = noIndex;
};

class ContactSheet : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(ContactSheet)

public:
    ContactSheet(Session &session, QWidget *window)
        : QDialog(window)
        , m_session(session)
        , m_grid(new ContactGrid)
        , m_findings(new QListWidget)
    {
        setWindowTitle(tr("Contact Sheet"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_findings->setAccessibleName(tr("Findings"));
        m_findings->setFixedHeight(3 * controlHeight());
        QBoxLayout *column = columnOf({m_grid, m_findings}, 6);
        column->setStretch(0, 1);
        column->setContentsMargins(10, 10, 10, 10);
        setLayout(column);
        const int tall = window->height() * 9 / 10;
        resize(tall * 11 / 10, tall);
        connect(m_findings, &QListWidget::clicked, this,
                [this](const QModelIndex &index) { showFault(index.row()); });
        connect(&session, &Session::historyChanged, this, &ContactSheet::refresh);
        refresh();
    }

private:
    void showFault(int row)
    {
        if (row >= std::ssize(m_grid->review().faults))
            return;
        const RigReview::Fault &fault = m_grid->review().faults[row];
        m_grid->enlarge(fault.pose);
        if (const ObjectRef mesh{ObjectRef::MeshKind, fault.mesh};
            m_session.document().loadedModel() && indexOf(m_session.rig(), mesh))
            m_session.selectObjects({mesh});
    }

    void refresh()
    {
        if (m_session.committed().generators->layers.empty())
            return reject();
        const auto draw = [document = m_session.committed()](Progress &progress) {
            constexpr int side = 720;
            Contacts contacts{reviewRig(document)};
            for (int pose = 0; pose < std::ssize(contacts.review.poses); ++pose) {
                progress.stopIfCancelled();
                contacts.pictures.push_back(toQImage(pictureOf(document, contacts.review, pose, side)));
            }
            return contacts;
        };
        m_session.tasks().start<Contacts>(
            this, {}, draw, [this, asked = ++m_asked](const Result<Contacts> &contacts) {
                if (!contacts || asked != m_asked)
                    return;
                m_findings->clear();
                for (const RigReview::Fault &fault : contacts->review.faults)
                    m_findings->addItem(new QListWidgetItem(severityIcon(Severity::Warning),
                                                            tr("%1.").arg(wording(fault.what))));
                if (contacts->review.faults.empty())
                    m_findings->addItem(new QListWidgetItem(
                        icon("check"), tr("No fault was found. Click a picture to look closely.")));
                m_grid->setContacts(*contacts);
            });
    }

    Session &m_session;
    ContactGrid *m_grid;
    QListWidget *m_findings;
    int m_asked = 0;
};

} // namespace

void showContactSheet(Session &session, QWidget *window)
{
    const QString name = QStringLiteral("contactSheet");
    auto *sheet = window->findChild<QDialog *>(name);
    if (!sheet) {
        sheet = new ContactSheet(session, window);
        sheet->setObjectName(name);
    }
    sheet->show();
    sheet->raise();
}

} // namespace furiko
