#pragma once

#include <QWidget>

class QAction;

namespace furiko {

class Session;
class Simulator;
class Section;

/// Shows the simulated pieces with their material and pins, the colliders, the wind and the bake.
class SimulationPanel : public QWidget
{
    Q_OBJECT

public:
    /// `live` switches the canvas to the simulation.
    SimulationPanel(Session &session, Simulator &simulator, QAction *live);
};

// These functions create the panel's sections, from top to bottom.
Section *makePiecesSection(Session &session, Simulator &simulator);
Section *makeMaterialSection(Session &session, Simulator &simulator);
Section *makePinsSection(Session &session, Simulator &simulator);
Section *makeCollidersSection(Session &session, Simulator &simulator);
Section *makeWindSection(Session &session, Simulator &simulator);

/// Creates the bar that bakes the selected piece and reports how well the bake went.
QWidget *makeBakeBar(Session &session, Simulator &simulator);

} // namespace furiko
