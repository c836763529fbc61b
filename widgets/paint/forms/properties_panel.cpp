#include "widgets/paint/forms/properties_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/paint/forms/chance_form.h"
#include "widgets/paint/forms/chosen_pieces_form.h"
#include "widgets/paint/forms/entity_form.h"
#include "widgets/paint/forms/piece_form.h"
#include "widgets/paint/forms/region_form.h"

namespace mattock {

PropertiesPanel::PropertiesPanel(PaintSession& session, QMenu& menu)
{
    auto* entity = new EntityForm{session};
    auto* region = new RegionForm{session};
    auto* chance = new ChanceForm{session};
    auto* several = new ChosenPiecesForm{session};
    auto* piece = new PieceForm{session};
    QLabel* hint = makeHint(tr("The open piece's name, tags and weight will appear here."));
    QAction* fields = makeAction(this, {"custom_fields", tr("Custom fields…"), "note"},
                                 [&session] { Q_EMIT session.fieldsWanted(); });
    menu.addAction(
        makeAction(this, {"rename_piece", tr("Rename piece"), {}, {Qt::Key_F2}}, [&session, piece] {
            if (session.piece()) {
                session.choose({session.piece()->name});
                piece->startRenaming();
            }
        }));
    menu.addAction(fields);

    layOut(this, {8, 2, 8, 4},
           makeColumn({entity, region, chance, several, piece, hint,
                       makeButton(fields, Qt::ToolButtonTextBesideIcon), emptySpace}));

    const auto showFitting = [&session, entity, region, chance, several, piece, hint] {
        const bool showsPart = session.entity() != nullptr || session.region() != nullptr;
        const bool showsPieces = session.piece() && !showsPart && session.chance() == nullptr;
        const bool isOne = session.chosen().size() < 2;
        entity->setVisible(session.entity() != nullptr);
        region->setVisible(session.region() != nullptr);
        chance->setVisible(!showsPart && chance->chance() != nullptr);
        several->setVisible(showsPieces && !isOne);
        piece->setVisible(showsPieces && isOne);
        hint->setVisible(!session.piece());
    };
    for (const auto signal :
         {&PaintSession::opened, &PaintSession::selectionChanged, &PaintSession::chosenChanged,
          &PaintSession::inkChanged, &PaintSession::rowChanged, &PaintSession::restyled}) {
        connect(&session, signal, this, showFitting);
    }
    showFitting();
}

} // namespace mattock
