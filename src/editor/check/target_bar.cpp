#include "check/target_bar.h"

#include "furiko/core/text.h"
#include "look/text.h"
#include "session/session.h"
#include "widgets/controls.h"

#include "furiko/commands/check_commands.h"
#include <QBoxLayout>
#include <QLabel>

namespace furiko {

TargetBar::TargetBar(Session &session)
    : m_session(session)
    , m_target(new ChoiceBox(tr("Target")))
    , m_core(new ChoiceBox(tr("Cubism Core")))
{
    // After the first, in the order of DeliveryTarget.
    m_target->addItems(
        {tr("Any target"), QStringLiteral("VTube Studio"), tr("Web"), QStringLiteral("Unity"), tr("Native")});
    m_target->setToolTip(
        plainTip(tr("Where the model is going. A fault that matters there becomes an error.")));
    m_core->addItem(tr("Core 5, assumed"), 0.0);
    for (const double version : {4.0, 4.2, 5.0, 6.0})
        m_core->addItem(tr("Core %1").arg(version), version);
    m_core->setToolTip(plainTip(tr("The oldest Cubism Core that must load the model")));
    for (ChoiceBox *box : {m_target, m_core})
        box->setFixedWidth(fieldWidth(17));
    setLayout(rowOf({m_target, m_core}));

    connect(m_target, &QComboBox::activated, this, [this](int item) {
        m_session.run(SetTarget{item == 0 ? SetTarget::any : static_cast<DeliveryTarget>(item - 1)});
    });
    connect(m_core, &QComboBox::activated, this,
            [this](int item) { m_session.run(SetTarget{.coreVersion = m_core->itemData(item).toFloat()}); });
    connect(&session, &Session::historyChanged, this, &TargetBar::refresh);
    refresh();
}

void TargetBar::refresh()
{
    const Delivery &delivery = *m_session.committed().delivery;
    m_target->setCurrentIndex(delivery.target ? static_cast<int>(*delivery.target) + 1 : 0);
    const double version = widened(delivery.coreVersion.value_or(0));
    if (m_core->findData(version) < 0) // A script may have named another.
        m_core->addItem(tr("Core %1").arg(version), version);
    m_core->setCurrentIndex(m_core->findData(version));
    m_core->setEnabled(m_session.committed().loadedModel());
}

} // namespace furiko
