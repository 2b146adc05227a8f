// Offers the C interface of Cubism Core for one model, whatever the moc3: the mesh "Square", which the
// parameter "Shift" moves sideways. It shares no code with Furiko's posing. A word in the library's file name
// makes it misbehave: "askew", "refuses" or "crashes".

#include <boost/dll/runtime_symbol_info.hpp>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

struct StandInModel {
    float shift = 0;
    std::array<float, 8> vertices{};
    const float *firstVertex = vertices.data();
};

bool isTold(const char *fault)
{
    return boost::dll::this_line_location().filename().string().find(fault) != std::string::npos;
}

bool isAligned(const void *memory, std::uintptr_t bytes)
{
    return reinterpret_cast<std::uintptr_t>(memory) % bytes == 0;
}

const char *parameterIds[] = {"Shift"};
const char *meshIds[] = {"Square"};
constexpr int vertexCount = 4;
constexpr int renderOrder = 0;
constexpr float opacity = 1;
constexpr unsigned char isVisible = 1;

} // namespace

extern "C" {

unsigned csmGetVersion()
{
    std::puts("A library may print.");
    std::fflush(stdout);
    return 0x05010007;
}

unsigned csmGetLatestMocVersion()
{
    return 5;
}

int csmHasMocConsistency(void *bytes, unsigned size)
{
    return size > 64 && std::memcmp(bytes, "MOC3", 4) == 0 && !isTold("refuses");
}

void *csmReviveMocInPlace(void *bytes, unsigned)
{
    return isAligned(bytes, 64) ? bytes : nullptr;
}
unsigned csmGetSizeofModel(void *)
{
    return sizeof(StandInModel);
}
void *csmInitializeModelInPlace(void *, void *memory, unsigned)
{
    return isAligned(memory, 16) ? new (memory) StandInModel : nullptr;
}

int csmGetParameterCount(void *)
{
    return 1;
}
const char **csmGetParameterIds(void *)
{
    return parameterIds;
}
float *csmGetParameterValues(void *model)
{
    return &static_cast<StandInModel *>(model)->shift;
}
int csmGetPartCount(void *)
{
    return 0;
}
const char **csmGetPartIds(void *)
{
    return nullptr;
}
float *csmGetPartOpacities(void *)
{
    return nullptr;
}
void csmResetDrawableDynamicFlags(void *) {}

void csmUpdateModel(void *memory)
{
    if (isTold("crashes"))
        std::_Exit(EXIT_FAILURE);
    auto *model = static_cast<StandInModel *>(memory);
    const float x = model->shift * 0.25f + (isTold("askew") ? 0.125f : 0);
    model->vertices = {x - 0.5f, 0.25f, x + 0.5f, 0.25f, x - 0.5f, -0.5f, x + 0.5f, -0.5f};
}

int csmGetDrawableCount(void *)
{
    return 1;
}
const char **csmGetDrawableIds(void *)
{
    return meshIds;
}
const int *csmGetDrawableVertexCounts(void *)
{
    return &vertexCount;
}
const float **csmGetDrawableVertexPositions(void *model)
{
    return &static_cast<StandInModel *>(model)->firstVertex;
}
const float *csmGetDrawableOpacities(void *)
{
    return &opacity;
}
const unsigned char *csmGetDrawableDynamicFlags(void *)
{
    return &isVisible;
}
const int *csmGetDrawableRenderOrders(void *)
{
    return &renderOrder;
}
}
