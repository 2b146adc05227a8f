#pragma once

namespace furiko {

/// Gives a QApplication Furiko's name, style, theme and resources. Call it before making a window.
void setUpApplication();

/// All of the program `furiko`.
int runEditor(int argc, char *argv[]);

} // namespace furiko
