#include "app/long_edit.h"

#include "app/background.h"
#include "app/context.h"
#include "look/text.h"
#include "widgets/dialogs.h"

namespace furiko {

bool LongEdit::run(Context &context, QWidget *window) const
{
    const Document before = context.session.committed();
    try {
        const auto result = computeInBackground(window, label, [before, edit = work](Progress &progress) {
            std::pair<Document, Diagnostics> made;
            made.first = edit(before, made.second, progress);
            return made;
        });
        if (!result || context.session.committed() != before)
            return false;
        context.session.commit(name, result->first);
        context.log.add(result->second);
        return true;
    } catch (const Error &error) {
        context.log.add({error.diagnostic()});
        showError(window, failure, wording(error.diagnostic()));
        return false;
    }
}

} // namespace furiko
