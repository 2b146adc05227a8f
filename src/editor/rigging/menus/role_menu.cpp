#include "rigging/menus/role_menu.h"

#include "furiko/authoring/roles.h"
#include "session/refusals.h"
#include "session/session.h"

#include "furiko/commands/rig_commands.h"
#include <QCoreApplication>
#include <QMenu>

namespace furiko {

namespace {

class RoleMenu
{
    Q_DECLARE_TR_FUNCTIONS(RoleMenu)

public:
    struct Heading {
        QString title; ///< Empty for roles that are under none.
        std::vector<std::pair<Role, QString>> roles;
    };

    static std::vector<Heading> headings()
    {
        using enum Role;
        return {
            {tr("Hair"),
             {{FrontHair, tr("Front hair")},
              {SideHair, tr("Side hair")},
              {BackHair, tr("Back hair")},
              {TopHair, tr("Standing hair")}}},
            {tr("Eyes"),
             {{Lash, tr("Lash or lid")},
              {EyeWhite, tr("Eye white")},
              {Iris, tr("Iris")},
              {Pupil, tr("Pupil")},
              {Highlight, tr("Highlight")},
              {Crease, tr("Crease")},
              {Eye, tr("Whole eye")},
              {ShutEye, tr("Shut eye")},
              {SmilingEye, tr("Smiling eye")},
              {Brow, tr("Brow")}}},
            {tr("Mouth"),
             {{Mouth, tr("Whole mouth")},
              {ShutMouth, tr("Shut mouth")},
              {UpperLip, tr("Upper lip")},
              {LowerLip, tr("Lower lip")},
              {MouthInside, tr("Inside of the mouth")},
              {Teeth, tr("Teeth")},
              {Tongue, tr("Tongue")}}},
            {tr("Head"),
             {{Face, tr("Face")},
              {Nose, tr("Nose")},
              {Cheek, tr("Blush")},
              {Ear, tr("Ear")},
              {Earring, tr("Earring")},
              {Headwear, tr("Headwear")}}},
            {tr("Body"),
             {{Neck, tr("Neck")},
              {Top, tr("Upper body")},
              {Chest, tr("Chest")},
              {Arm, tr("Arm")},
              {Bottom, tr("Skirt")},
              {Trousers, tr("Trousers")},
              {Leg, tr("Leg")},
              {Ribbon, tr("Ribbon")},
              {Tie, tr("Tie or necklace")},
              {Tail, tr("Tail")},
              {Wing, tr("Wing")}}},
            {{}, {{Background, tr("Background")}, {Other, tr("Other")}}},
        };
    }
};

bool comesInPairs(Role role)
{
    return isOfEye(role) || role == Role::Brow;
}

} // namespace

QString roleLabel(Role role)
{
    for (const RoleMenu::Heading &heading : RoleMenu::headings()) {
        if (const auto found = std::ranges::find(heading.roles, role, &std::pair<Role, QString>::first);
            found != heading.roles.end())
            return found->second;
    }
    return {};
}

QString sideMark(Role role, LayerSide side)
{
    return !comesInPairs(role) || side == LayerSide::Both ? QString()
           : side == LayerSide::Left                      ? RoleMenu::tr("L")
                                                          : RoleMenu::tr("R");
}

void fillRoleMenu(QMenu *menu, Session &session)
{
    const std::vector<SourceLayer> &layers = session.document().generators->layers;
    const auto layer = std::ranges::find(layers, session.currentObject() ? session.currentObject()->id : "",
                                         &SourceLayer::mesh);
    menu->clear();
    if (layer == layers.end())
        return;
    QWidget *window = menu->parentWidget()->window();
    const auto add = [&](QMenu *into, const QString &text, bool isChecked, const SetRole &command) {
        QAction *action = into->addAction(text, window, [&session, window, command] {
            session.run(command, {},
                        showsError(session, window,
                                   RoleMenu::tr("The rig cannot be built. The model is as it was.")));
        });
        action->setCheckable(true);
        action->setChecked(isChecked);
    };
    for (const RoleMenu::Heading &heading : RoleMenu::headings()) {
        QMenu *into = heading.title.isEmpty() ? menu : menu->addMenu(heading.title);
        for (const auto &[role, text] : heading.roles)
            add(into, text, role == layer->role, {session.objects(), role});
    }
    if (!comesInPairs(layer->role))
        return;
    menu->addSeparator();
    // In the order of LayerSide.
    for (int side = 0;
         const QString &text : {RoleMenu::tr("Side by Its Place"), RoleMenu::tr("The Character's Left"),
                                RoleMenu::tr("The Character's Right"), RoleMenu::tr("Both Sides")}) {
        add(menu, text, side == static_cast<int>(layer->side),
            {session.objects(), {}, static_cast<LayerSide>(side)});
        ++side;
    }
}

} // namespace furiko
