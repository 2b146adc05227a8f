#pragma once

#include <memory>

namespace furiko {

/// Gives a QApplication Furiko's name, style, theme and resources. Call it before making a window.
void setUpApplication();

/// All of the program `furiko`.
int runEditor(int argc, char *argv[]);

class MainWindow;

/// Replaces the window whenever the user chooses another language. The document and its history move over.
void remakeForLanguages(std::unique_ptr<MainWindow> &window);

} // namespace furiko
