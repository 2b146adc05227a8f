#pragma once

#include <QWidget>

class QAction;

namespace furiko {

class Session;
class Simulator;
class Section;

/// Creates the panel with the simulated pieces, the colliders and the wind. `live` switches the canvas to the
/// simulation.
QWidget *makePiecesPanel(Session &session, Simulator &simulator, QAction *live);

/// Creates the panel with the selected piece's material and pins, and the bake.
QWidget *makeMaterialPanel(Session &session, Simulator &simulator);

// These functions create the panels' sections.
Section *makePiecesSection(Session &session, Simulator &simulator);
Section *makeMaterialSection(Session &session, Simulator &simulator);
Section *makePinsSection(Session &session, Simulator &simulator);
Section *makeCollidersSection(Session &session, Simulator &simulator);
Section *makeWindSection(Session &session, Simulator &simulator);

/// Creates the bar that bakes the selected piece and reports how well the bake went.
QWidget *makeBakeBar(Session &session, Simulator &simulator);

} // namespace furiko
