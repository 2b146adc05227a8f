#include "furiko/live/packets.h"
#include "support/tracker_packets.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace {

using namespace furiko;
using namespace furiko::test;

/// Twice, as it remembers the first.
Packet readVmc(std::string_view bytes)
{
    VmcReader reader;
    reader.read(bytes);
    return reader.read(bytes);
}

struct Reader {
    std::string_view name;
    Packet (*read)(std::string_view);
    std::string sample;
};

const Reader &chosenReader()
{
    static const std::array readers{Reader{"openseeface", readOpenSeeFace, openSeeFacePacket(170, -10, 95)},
                                    Reader{"vts-phone", readVtsPhone, vtsPhonePacket(1, 2, 3)},
                                    Reader{"ifacialmocap", readIFacialMocap, iFacialMocapPacket(1, 2, 3)},
                                    Reader{"livelink", readLiveLink, liveLinkPacket(1, 2, 3)},
                                    Reader{"vmc", readVmc, vmcPacket(5)}};
    return *std::ranges::find(readers, FURIKO_READER, &Reader::name);
}

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(char *bytes, std::size_t size, std::size_t limit);

/// Now and then it starts over from a sound packet, so that no corpus is needed.
extern "C" std::size_t LLVMFuzzerCustomMutator(char *bytes, std::size_t size, std::size_t limit,
                                               unsigned seed)
{
    return LLVMFuzzerMutate(bytes, seed % 64 == 0 ? chosenReader().sample.copy(bytes, limit) : size, limit);
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    const Face face = chosenReader().read({bytes, size}).face;
    if (!std::ranges::all_of(face.values, [](float value) { return std::abs(value) <= 180; }))
        std::abort();
    return 0;
}
