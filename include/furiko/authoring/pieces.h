#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/document/status.h"
#include "furiko/sim/contacts.h"

namespace furiko {

// What a document simulates. It must have a model, which the first edit makes the project's own.

/// A piece for these meshes, with its root and material guessed, not yet in the document. Meshes that are in
/// another piece are left out. Refused if the rest draw nothing in the default pose.
Result<Piece> proposePiece(const Document &document, std::vector<std::string> meshes);
/// One that covers the object and moves with it; or with none, one in the middle of the model.
Collider proposeCollider(const Document &document, const std::optional<ObjectRef> &anchor, bool isCapsule);

// Each adds one, or replaces the one with its id.
[[nodiscard]] Result<Document> putPiece(Document document, Piece piece);
[[nodiscard]] Result<Document> putCollider(Document document, Collider collider);
[[nodiscard]] Document setWind(Document document, const Wind &wind);
/// Makes a collider act on a piece, or pass through it. Either can ignore the other, so this changes both.
[[nodiscard]] Result<Document> setActsOn(Document document, const std::string &collider,
                                         const std::string &piece, bool acts);
/// Also removes what its bake made. A parameter stays if keyforms that were shaped by hand need it.
[[nodiscard]] Result<Document> removePiece(Document document, const std::string &id);
[[nodiscard]] Result<Document> removeCollider(Document document, const std::string &id);

// Each is null if there is none.
const Piece *pieceOf(const Document &document, const std::string &mesh);
const Piece *pieceOf(const Document &document, const GroupEntry &group);
const Bake *bakeOf(const Document &document, const std::string &piece);

/// Puts the parameters that bakes made at their defaults: a simulation takes their place.
void leaveOutBakes(const Document &document, std::span<float> pose);

/// Puts what other groups than those of bakes drive at its default, so that a bake can be judged by itself.
/// The head and the body are left alone, as a bake follows them whatever moves them.
void leaveOutOtherPhysics(const Document &document, std::span<float> pose);

/// The active groups, other than its own, that swing a piece: the rig moves with them, and its bake adds to
/// that.
std::vector<GroupKey> rivalsOf(const Document &document, const Status &status, const Piece &piece);

/// From a Begin to its End, in seconds.
struct ContactSpan {
    ContactPair pair;
    float from = 0;
    float to = 0;

    bool operator==(const ContactSpan &) const = default;
};

/// In the order in which they begin.
std::vector<ContactSpan> contactsDuring(const Document &document, const Shared<Take> &take,
                                        Progress &progress);

} // namespace furiko
