#pragma once

#include "furiko/core/image.h"

#include <memory>

namespace furiko {

/// An animated GIF of opaque pictures of one size, which loops for ever. Failures throw Error.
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
