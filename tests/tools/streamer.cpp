// Writes the hundred-group test model, to try the editor on.

#include "furiko/commands/open_document.h"
#include "support/streamer_model.h"

#include <iostream>

int main(int argc, char **argv)
{
    using namespace furiko;
    if (argc != 2) {
        std::cerr << "Usage: furiko-streamer OUT.model3.json\n";
        return 2;
    }
    Progress progress;
    const Result<Outcome> outcome = attempt<Outcome>([&] {
        return OpenDocument(Opened{test::streamerModel()})
            .run(commandNamed("export"), {{"path", argv[1]}}, progress);
    });
    if (!outcome)
        std::cerr << describe(outcome.error()) << '\n';
    return outcome ? 0 : 1;
}
