// Opens a file in the editor, and ends once its model has been drawn. As a program of its own it has its own
// start-up and its own peak of memory, which it prints in megabytes where the system tells it.

#include "peak_memory.h"
#include "preview/surfaces.h"
#include "support/editor_driver.h"

#include <iostream>

int main(int, char *argv[])
try {
    const furiko::test::UserHome home;
    furiko::test::Editor editor({1920, 1080});
    editor.open(argv[1]);
    editor.find<furiko::CpuSurface>()->repaint();

    std::cout << furiko::test::peakMegabytes() << '\n';
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
