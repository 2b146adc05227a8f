#pragma once

#include "furiko/formats/text/json.h"

#include <QMetaType>

#include <nlohmann/json.hpp>

// For headers with a signal that carries JSON. Qt asks whether QDebug can print that. JSON converts to
// anything, so the compiler would try Windows' MSG, which Qt declares and does not define.

template <>
struct QTypeTraits::has_ostream_operator<QDebug, furiko::Json> : std::false_type {
};
template <>
struct QTypeTraits::has_ostream_operator<QDebug, nlohmann::json> : std::false_type {
};
