#include "tracking/port_field.h"

#include "widgets/controls.h"

#include <QRegularExpressionValidator>

namespace furiko {

PortField::PortField(const QString &name, int port)
    : QLineEdit(port > 0 ? QString::number(port) : QString())
{
    setAccessibleName(name);
    setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,5}")), this));
    setFixedWidth(fieldWidth(6));
}

std::optional<int> PortField::port() const
{
    const int number = text().toUShort();
    return number > 0 ? std::optional(number) : std::nullopt;
}

} // namespace furiko
