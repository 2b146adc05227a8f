#pragma once

class QWidget;

namespace furiko {

class Session;

/// Opens a window with the face in the corners of its parameters, and what is wrong marked on the pictures.
/// It follows each edit, and there is only one.
void showContactSheet(Session &session, QWidget *window);

} // namespace furiko
