#pragma once

#include "furiko/core/progress.h"
#include "furiko/core/result.h"
#include "furiko/document/status.h"
#include "furiko/sim/contacts.h"

namespace furiko {

// These functions edit what a document simulates. It needs a model, which the project owns after an edit.

/// Returns a piece for these meshes, with a guessed root and material, without adding it to the document.
/// Meshes of another piece are left out. Refuses if the rest draw nothing in the default pose.
Result<Piece> proposePiece(const Document &document, std::vector<std::string> meshes);
/// Returns a collider that covers `anchor` and moves with it, or without one sits in the model's middle.
Collider proposeCollider(const Document &document, const std::optional<ObjectRef> &anchor, bool isCapsule);

// Each put function adds its object, or replaces the one with the same id.
[[nodiscard]] Result<Document> putPiece(Document document, Piece piece);
[[nodiscard]] Result<Document> putCollider(Document document, Collider collider);
[[nodiscard]] Document setWind(Document document, const Wind &wind);
/// Makes a collider act on a piece, or pass through it. Either can ignore the other, so this changes both.
[[nodiscard]] Result<Document> setActsOn(Document document, const std::string &collider,
                                         const std::string &piece, bool acts);
/// Removes a piece and what its bake made. A parameter stays if keyforms that were shaped by hand need it.
[[nodiscard]] Result<Document> removePiece(Document document, const std::string &id);
[[nodiscard]] Result<Document> removeCollider(Document document, const std::string &id);

// Each of these lookups returns null if it finds nothing.
const Piece *pieceOf(const Document &document, const std::string &mesh);
const Piece *pieceOf(const Document &document, const GroupEntry &group);
const Bake *bakeOf(const Document &document, const std::string &piece);

/// Puts the parameters that bakes made at their defaults: a simulation takes their place.
void leaveOutBakes(const Document &document, std::span<float> pose);

/// Resets the parameters that groups other than bakes drive, so that a bake can be judged by itself. The head
/// and the body are left alone, as a bake follows them whatever moves them.
void leaveOutOtherPhysics(const Document &document, std::span<float> pose);

/// Returns the active groups, other than its own, that swing a piece. Its bake adds to their motion.
std::vector<GroupKey> rivalsOf(const Document &document, const Status &status, const Piece &piece);

/// Describes a contact from its Begin event to its End event, in seconds.
struct ContactSpan {
    ContactPair pair;
    float from = 0;
    float to = 0;

    bool operator==(const ContactSpan &) const = default;
};

/// Returns the contacts that happen during a take, in the order in which they begin.
std::vector<ContactSpan> contactsDuring(const Document &document, const Shared<Take> &take,
                                        Progress &progress);

} // namespace furiko
