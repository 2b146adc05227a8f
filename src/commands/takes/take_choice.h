#pragma once

#include "furiko/commands/take_commands.h"
#include "running/command_fields.h"

namespace furiko {

void listFields(FieldList &fields, TakeChoice &take);
void listBakeFields(FieldList &fields, float &tolerance, std::optional<bool> &closesLoop);
/// Returns the take that is chosen. Throws Error.
Shared<Take> chosenTake(const Call &call, const TakeChoice &take);

} // namespace furiko
