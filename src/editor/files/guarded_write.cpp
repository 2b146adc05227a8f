#include "files/guarded_write.h"

#include "furiko/core/text.h"
#include "look/text.h"
#include "session/refusals.h"
#include "widgets/dialogs.h"

namespace furiko {

void GuardedWrite::tryWith(const Acceptance &acceptance, const Write &write) const
{
    session.finishInput();
    session.run(write.request(acceptance), write.done, [=, *this](const Diagnostic &why) {
        if (const Risk *risk = riskOf(why)) {
            Acceptance wider = acceptance;
            wider.*risk->answer = true;
            return askAbout(why, [wider, write, *this] { tryWith(wider, write); });
        }
        const QString summary =
            why.message == notRolledBack
                ? tr("%1 cannot be written. Your work is still open.")
                : tr("%1 cannot be written. Your work is still open, and the files are as they were.");
        showsError(session, window,
                   summary.arg(toQString(write.path.empty() ? session.files().title : titleOf(write.path))))(
            why);
    });
}

void GuardedWrite::askAbout(const Diagnostic &risk, const std::function<void()> &accept) const
{
    const auto withWayOut = [](const Answer &wayOut, const Answer &risky) {
        return wayOut.act ? QList{wayOut, risky} : QList{risky};
    };
    const Answer anotherName{tr("Choose Another Name…"), QMessageBox::AcceptRole, chooseAnotherName};
    QStringList files{pathText(risk.place.file)};
    for (const Diagnostic &other : risk.reasons)
        files.append(pathText(other.place.file));
    if (risk.message == changedOnDisk) {
        ask(window,
            tr("%1 has changed on disk since Furiko read it.").arg(toQString(titleOf(risk.place.file))),
            tr("If you overwrite it, what the other program wrote is kept beside it as a backup.")
                + (files.size() > 1 ? "\n\n" + files.join(u'\n') : QString()),
            withWayOut(anotherName, {tr("Overwrite"), QMessageBox::DestructiveRole, accept}));
    } else if (risk.message == outsideFolder) {
        ask(window, tr("Write a file outside the model's folder?"),
            tr("The model leads to this file:\n%1").arg(files.join(u'\n')),
            withWayOut(anotherName, {tr("Write It There"), QMessageBox::DestructiveRole, accept}));
    } else if (risk.message == rigNotInOriginal) {
        const bool isCopy = !risk.reasons.empty();
        ask(window,
            isCopy ? tr("Not all that was edited here can go back into the project.")
                   : tr("The original model does not have the rig that was edited here."),
            isCopy ? bulletsOf(risk.reasons)
                   : tr("New swings and bakes would not play in it. The whole model has them."),
            withWayOut({tr("Export the Whole Model…"), QMessageBox::AcceptRole, exportWholeModel},
                       {tr("Export Only the Physics"), QMessageBox::DestructiveRole, accept}));
    } else {
        QStringList groups;
        for (const Diagnostic &group : risk.reasons)
            groups.append(wording(group));
        ask(window, tr("Export without %n invalid group(s)?", nullptr, static_cast<int>(groups.size())),
            groups.join(u'\n'), {{tr("Export"), QMessageBox::AcceptRole, accept}});
    }
}

} // namespace furiko
