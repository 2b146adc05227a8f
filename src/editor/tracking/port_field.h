#pragma once

#include <QLineEdit>
#include <optional>

namespace furiko {

/// Lets the user type a port number. An empty field stands for the default port.
class PortField : public QLineEdit
{
public:
    PortField(const QString &name, int port);

    std::optional<int> port() const;
};

} // namespace furiko
