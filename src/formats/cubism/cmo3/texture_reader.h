#pragma once

#include "cubism/cmo3/xml.h"
#include "furiko/formats/cubism/cmo3_archive.h"
#include "furiko/rig/rig.h"

namespace furiko::cmo3 {

enum class Pictures { Skip, Read };

/// Finds each mesh's art: on its atlas, or else in its model image. Failures throw Error.
class TextureReader
{
public:
    TextureReader(const Object &model, const Cmo3Archive &archive);

    /// Gives a mesh its UVs and a texture, which are provisional until finish().
    void place(Mesh &mesh, const Object &source, Diagnostics &notes) const;
    /// Numbers the atlases in use, and packs the model images in use into further textures. Returns their
    /// files, if they are wanted.
    std::vector<Shared<std::string>> finish(std::vector<Mesh> &meshes, Pictures pictures,
                                            Diagnostics &notes) const;

private:
    struct Picture {
        Object owner, resource;
        bool isAtlas = false;
    };

    std::optional<int> pictureNamed(const Object &input, const char *field) const;
    std::string fileOf(int picture) const;
    void packImages(std::vector<Mesh *> &meshes, Pictures pictures, int first,
                    std::vector<Shared<std::string>> &files, Diagnostics &notes) const;

    const Cmo3Archive &m_archive;
    std::vector<Picture> m_pictures;
    std::unordered_map<std::string_view, int> m_indices; ///< The keys are uuids.
};

} // namespace furiko::cmo3
