#pragma once

#include "furiko/commands/command.h"

namespace furiko {

// What inspect shows of a model.

Json rigJson(const Document &document);
Json pieceJson(const Document &document, const Piece &piece);
Json simulationsJson(const Document &document);

Json vtsJson(const Document &document);

} // namespace furiko
