// Writes the hundred-group test model, to try the editor on.

#include "furiko/commands/open_document.h"
#include "support/streamer_model.h"

#include "furiko/commands/file_commands.h"
#include <iostream>

int main(int argc, char **argv)
{
    using namespace furiko;
    if (argc != 2) {
        std::cerr << "Usage: furiko-streamer OUT.model3.json\n";
        return 2;
    }
    Progress progress;
    const Result<Outcome> outcome =
        runCommand(Export{argv[1]}, OpenDocument(Opened{test::streamerModel()}).snapshot(), progress);
    if (!outcome)
        std::cerr << describe(outcome.error()) << '\n';
    return outcome ? 0 : 1;
}
