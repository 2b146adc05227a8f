#pragma once

#include "furiko/authoring/skeleton.h"
#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"

#include <QObject>

class QAction;
class QMenu;

namespace furiko {

struct Context;

/// The commands on the rig's objects and on its art, which the menu bar and the Rig panel share.
class RigActions : public QObject
{
    Q_OBJECT

public:
    RigActions(Context &context, QWidget *window);

    void fillAddMenu(QMenu *menu) const;
    void fillEditMenu(QMenu *menu) const;
    void fillArtMenu(QMenu *menu) const;

    QAction *const shape;
    QAction *const simulate;
    QAction *const addWarp;
    QAction *const addRotation;
    QAction *const swing;          ///< Adds one, or edits the selection's.
    QAction *const editGroupSwing; ///< That of the selected physics group.
    QAction *const addTail;
    QAction *const addWing;
    QAction *const flattenSwing;
    QAction *const removeSwing;
    QAction *const removeSkeleton;
    QAction *const remove;
    QAction *const reloadArt;
    QAction *const chooseArt;
    QMenu *const densityMenu;

private:
    void refresh();
    const Swing *selectedSwing() const;
    const Skeleton *selectedSkeleton() const;
    void wrap(bool inWarp);
    void beginSwing();
    void addSkeleton(Limb limb);
    void removeSelected();
    void reloadFrom(const std::filesystem::path &art);
    void rebuild(const QString &name,
                 const std::function<Document(Document, Diagnostics &, Progress &)> &edit);

    Context &m_context;
    QWidget *m_window;
};

} // namespace furiko
