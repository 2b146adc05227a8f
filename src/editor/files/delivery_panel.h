#pragma once

#include <QWidget>

namespace furiko {

class Session;

/// Shows where the model is going and which files will go.
class DeliveryPanel : public QWidget
{
    Q_OBJECT

public:
    explicit DeliveryPanel(Session &session);
};

} // namespace furiko
