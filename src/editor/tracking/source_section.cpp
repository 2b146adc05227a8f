#include "tracking/source_section.h"

#include "app/settings.h"
#include "look/text.h"
#include "tracking/face_source.h"
#include "tracking/port_field.h"
#include "widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHostAddress>
#include <QToolButton>

namespace furiko {

SourceSection::SourceSection(FaceSource &source, QAction *record)
    : Section(tr("Face"), QStringLiteral("face"))
    , m_source(source)
    , m_kinds(new ChoiceBox(tr("Tracker")))
    , m_address(new QLineEdit(settings::tracker().address))
    , m_port(new PortField(tr("Tracker's port"), settings::tracker().port))
    , m_start(textButton({}))
    , m_neutral(textButton(tr("Set Neutral")))
    , m_hint(hintLabel({}))
    , m_state(hintLabel({}))
{
    for (const TrackerKind &each : trackerKinds)
        m_kinds->addItem(translated(each.title), toQString(each.id));
    m_kinds->setCurrentIndex(std::max(0, m_kinds->findData(settings::tracker().source)));
    m_kinds->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_address->setAccessibleName(tr("Phone's address"));
    m_address->setPlaceholderText(m_address->accessibleName());
    m_address->setToolTip(plainTip(
        tr("As the phone shows it, such as 192.168.1.20. Nothing is taken from any other address.")));
    m_start->setAutoRaise(false);
    m_start->setAccessibleName(tr("Start or stop tracking"));
    m_hint->setFont(smallFont(font()));
    m_state->setAccessibleName(tr("Tracking state"));
    addTool(captionedButton(record));
    QBoxLayout *addressRow = rowOf({m_address, plainLabel(tr("Port")), m_port, nullptr, m_start});
    addressRow->setStretch(0, 100);
    setBody(columnOf({m_kinds, m_hint, addressRow, m_state, makeCalibration()}));

    connect(m_kinds, &QComboBox::currentIndexChanged, this, [this] {
        m_source.stop();
        m_port->clear();
        showKind();
    });
    connect(m_start, &QToolButton::clicked, this, &SourceSection::toggle);
    for (QLineEdit *field : std::array<QLineEdit *, 2>{m_address, m_port})
        connect(field, &QLineEdit::returnPressed, this, &SourceSection::toggle);
    connect(&source, &FaceSource::changed, this, &SourceSection::refresh);
    showKind();
}

QWidget *SourceSection::makeCalibration()
{
    const auto switchFor = [this](const QString &text, const QString &name, bool &value) {
        auto *box = new QCheckBox(text);
        box->setAccessibleName(name);
        box->setToolTip(plainTip(name));
        connect(box, &QCheckBox::toggled, this, [&value](bool on) { value = on; });
        return box;
    };
    Calibration &calibration = m_source.calibration;
    m_neutral->setAutoRaise(false);
    m_neutral->setToolTip(plainTip(tr("Look straight at the screen, and press this")));
    connect(m_neutral, &QToolButton::clicked, &m_source, &FaceSource::setNeutral);
    auto *box = new QWidget;
    box->setLayout(columnOf(
        {rowOf({m_neutral, switchFor(tr("Mirror"), tr("Swap left and right"), calibration.mirrors), nullptr},
               10),
         rowOf({plainLabel(tr("Flip")),
                switchFor(QStringLiteral("X"), tr("Flip the turn"), calibration.flips[0]),
                switchFor(QStringLiteral("Y"), tr("Flip the nod"), calibration.flips[1]),
                switchFor(QStringLiteral("Z"), tr("Flip the tilt"), calibration.flips[2]), nullptr},
               10)}));
    return box;
}

const TrackerKind &SourceSection::kind() const
{
    return trackerKinds[m_kinds->currentIndex()];
}

void SourceSection::showKind()
{
    m_hint->setText(translated(kind().hint));
    m_address->setVisible(kind().isPhone);
    m_port->setPlaceholderText(QString::number(kind().usualPort));
    refresh();
}

void SourceSection::toggle()
{
    if (m_source.state())
        return m_source.stop();
    // A name would have to be looked up, which cannot be cut short.
    const QHostAddress address(kind().isPhone ? m_address->text().trimmed() : QString(loopbackAddress));
    if (address.protocol() != QAbstractSocket::IPv4Protocol) {
        m_state->setText(tr("Type the phone's address first, such as 192.168.1.20."));
        m_address->setFocus();
        return;
    }
    settings::setTracker({toQString(kind().id), m_address->text(), m_port->port().value_or(0)});
    m_source.start({static_cast<TrackerSource>(m_kinds->currentIndex()), address.toString().toStdString(),
                    m_port->port()});
    m_start->setFocus(); // So that R records, and is not typed.
}

QString SourceSection::stateText(const Tracker::State &state) const
{
    const QString rate = tr("%1 packets a second").arg(qRound(state.packetsPerSecond));
    switch (state.phase) {
    case Tracker::Phase::Connecting:
        return tr("Connecting…");
    case Tracker::Phase::Asking:
        return tr("Press Allow in VTube Studio.");
    case Tracker::Phase::Waiting:
        return tr("Waiting for a face on port %1…").arg(state.port);
    case Tracker::Phase::Tracking:
        return state.packetsPerSecond < 0.5f ? tr("Tracking") : tr("Tracking, %1").arg(rate);
    case Tracker::Phase::FaceLost:
        return tr("The face is lost, %1").arg(rate);
    case Tracker::Phase::Retrying:
        return tr("%1. Trying again…").arg(wording(*state.failure));
    case Tracker::Phase::Failed:
        break;
    }
    return tr("%1.").arg(wording(*state.failure));
}

void SourceSection::refresh()
{
    const std::optional<Tracker::State> state = m_source.state();
    const bool tracks = state && state->phase == Tracker::Phase::Tracking;
    m_start->setText(state ? tr("Stop") : tr("Start"));
    m_address->setEnabled(!state);
    m_port->setEnabled(!state);
    m_neutral->setEnabled(tracks);

    const QString text = state ? stateText(*state) : tr("Off. Nothing listens until you press Start.");
    m_state->setText(state && state->dropped > 0 ? tr("%1 (%2 dropped)").arg(text).arg(state->dropped)
                                                 : text);
    const bool isTrouble = state && (state->failure || state->phase == Tracker::Phase::FaceLost);
    QPalette colors;
    colors.setColor(QPalette::WindowText,
                    tracks ? accentColor(palette()) : severityColor(palette(), Severity::Warning));
    m_state->setPalette(colors);
    m_state->setForegroundRole(tracks || isTrouble ? QPalette::WindowText : QPalette::PlaceholderText);
}

} // namespace furiko
