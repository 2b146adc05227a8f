#include "furiko/sim/setup.h"

namespace furiko {

namespace {

const auto *withId(const auto &list, std::string_view id)
{
    const auto found = std::ranges::find_if(list, [&](const auto &item) { return item.id == id; });
    return found == list.end() ? nullptr : &*found;
}

template <typename Owner, std::size_t count>
void limit(Owner &owner, const std::array<BoundedField<Owner>, count> &fields)
{
    for (const BoundedField<Owner> &field : fields)
        owner.*field.value = std::min(field.most, std::max(field.least, owner.*field.value));
}

Vec2 clampedPoint(Vec2 point)
{
    constexpr float far = 1000;
    return {std::min(far, std::max(-far, point.x)), std::min(far, std::max(-far, point.y))};
}

} // namespace

Material materialNamed(std::string_view name)
{
    return std::ranges::find(materials, name, &NamedMaterial::name)->material;
}

bool meet(const Piece &piece, const Collider &collider)
{
    return piece.enabled && collider.mode != Collider::Off
           && std::ranges::count(piece.ignored, collider.id) == 0
           && std::ranges::count(collider.ignored, piece.id) == 0;
}

const Piece *Setup::piece(std::string_view id) const
{
    return withId(pieces, id);
}

const Collider *Setup::collider(std::string_view id) const
{
    return withId(colliders, id);
}

Setup tidied(Setup setup, const Rig &rig)
{
    setup.pieces.resize(std::min<std::size_t>(setup.pieces.size(), Setup::limit));
    setup.colliders.resize(std::min<std::size_t>(setup.colliders.size(), Setup::limit));
    for (Piece &piece : setup.pieces) {
        std::erase_if(piece.meshes,
                      [&](const std::string &id) { return !indexOf(rig, {ObjectRef::MeshKind, id}); });
        std::erase_if(piece.ignored, [&](const std::string &id) { return !setup.collider(id); });
        limit(piece, pieceFields);
        limit(piece.material, materialFields);
        for (std::vector<Dab> *dabs : {&piece.pins, &piece.stiffness}) {
            dabs->resize(std::min<std::size_t>(dabs->size(), Piece::dabLimit));
            for (Dab &dab : *dabs)
                dab = {clampedPoint(dab.at), std::max(1e-4f, dab.radius),
                       std::min(1.0f, std::max(0.0f, dab.value))};
        }
    }
    for (Collider &collider : setup.colliders) {
        if (collider.anchor
            && (collider.anchor->kind == ObjectRef::PartKind || !indexOf(rig, *collider.anchor)))
            collider.anchor.reset();
        std::erase_if(collider.ignored, [&](const std::string &id) { return !setup.piece(id); });
        limit(collider, colliderFields);
        collider.from = clampedPoint(collider.from);
        collider.to = clampedPoint(collider.to);
    }
    limit(setup.wind, windFields);
    setup.wind.octaves = std::clamp(setup.wind.octaves, 1, Wind::mostOctaves);
    return setup;
}

} // namespace furiko
