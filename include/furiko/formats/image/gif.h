#pragma once

#include "furiko/core/image.h"

#include <memory>

namespace furiko {

/// Writes opaque pictures of one size as an animated GIF that loops for ever. Throws Error if that fails.
class GifWriter
{
public:
    /// All frames share the colours that suit `sample`, so that nothing flickers. GIF counts time in
    /// hundredths of a second.
    GifWriter(const Image &sample, int hundredthsPerFrame);
    ~GifWriter();

    void add(const Image &frame);
    std::string finish();

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace furiko
