#include "furiko/formats/cubism/cmo3_archive.h"

#include <zlib.h>

namespace furiko {

namespace {

constexpr Message notCmo3{Severity::Error, "wrong-kind", FURIKO_TEXT("this is not a Cubism Editor project")};
constexpr Message archiveDamaged{Severity::Error, "cut-off", FURIKO_TEXT("the file is cut off or damaged")};
constexpr Message xmlTooLarge{Severity::Error, "too-large",
                              FURIKO_TEXT("its model would unpack to %1 MB; the limit is %2 MB")};

constexpr std::size_t keyAt = 14;
constexpr std::size_t previewKindAt = 26;
constexpr std::size_t previewOffsetAt = 34;
constexpr std::size_t tableAt = 54;
constexpr int storedAsIs = 0x10;
constexpr int deflatedFast = 0x21;
constexpr int deflatedSmall = 0x25;
// A deflated payload is the start of a zip file: a local header, the stream, and a data descriptor.
constexpr std::size_t zipHeaderSize = 38;
constexpr std::size_t descriptorSize = 16;

std::uint32_t littleEndianAt(std::string_view bytes, std::size_t at)
{
    std::uint32_t value = 0;
    for (int i = 3; i >= 0; --i)
        value = value << 8 | static_cast<unsigned char>(bytes[at + i]);
    return value;
}

std::uint32_t checksumOf(std::string_view bytes)
{
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()));
}

z_stream inputStreamFor(std::string_view input)
{
    // zlib only reads its input, but does not say so.
    return {.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(input.data())),
            .avail_in = static_cast<uInt>(input.size())};
}

void setOutputBuffer(z_stream &stream, std::string &output)
{
    stream.next_out = reinterpret_cast<Bytef *>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
}

std::string deflated(std::string_view bytes, int level)
{
    z_stream stream = inputStreamFor(bytes);
    if (deflateInit2(&stream, level, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    setOutputBuffer(stream, packed);
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// Inflates a stream. Returns nothing unless the result has exactly `size` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t size)
{
    constexpr std::size_t bestRatio = 1032; // No deflate stream compresses better.
    if (size > packed.size() * bestRatio)
        return std::nullopt;
    std::string bytes(size, '\0');
    z_stream stream = inputStreamFor(packed);
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    setOutputBuffer(stream, bytes);
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

Cmo3Archive::Cmo3Archive(std::string_view bytes, std::filesystem::path file)
    : m_bytes(bytes)
    , m_file(std::move(file))
{
    if (!bytes.starts_with("CAFF"))
        throw Error({notCmo3, {}, {m_file}});
    std::size_t at = keyAt;
    m_key = static_cast<std::int32_t>(take(at, 4));

    at = tableAt;
    std::optional<Entry> model;
    for (std::uint64_t left = take(at, 4); left > 0; --left) {
        std::string name = takeText(at);
        const bool isModel = takeText(at) == "main_xml";
        const Entry entry{at, take(at, 8), take(at, 4), take(at, 1) != 0, static_cast<int>(take(at, 1))};
        at += 8;
        if (entry.offset > bytes.size() || entry.size > bytes.size() - entry.offset
            || (entry.storage != storedAsIs && entry.storage != deflatedFast
                && entry.storage != deflatedSmall))
            fail("entry " + std::to_string(m_entries.size() + 1));
        m_named.emplace(std::move(name), entry);
        m_entries.push_back(entry);
        model = isModel ? entry : model;
    }
    if (!model || model->offset < at)
        fail("main.xml");
    m_xml = *model;
}

void Cmo3Archive::fail(std::string place) const
{
    throw Error({archiveDamaged, {}, {m_file, 0, std::move(place)}});
}

/// The high half of a long number's mask is the key, or all ones if that is negative.
std::uint64_t Cmo3Archive::maskFor(int size) const
{
    const auto key = static_cast<std::uint64_t>(std::int64_t{m_key});
    return size == 8 ? key << 32 | key : key & ((std::uint64_t{1} << (8 * size)) - 1);
}

std::uint64_t Cmo3Archive::take(std::size_t &at, int size) const
{
    if (at + size > m_bytes.size())
        fail("entry table");
    std::uint64_t value = 0;
    for (int i = 0; i < size; ++i)
        value = value << 8 | static_cast<unsigned char>(m_bytes[at++]);
    return value ^ maskFor(size);
}

void Cmo3Archive::store(std::string &bytes, std::size_t at, int size, std::uint64_t value) const
{
    for (int i = 0; i < size; ++i)
        bytes[at + i] = static_cast<char>((value ^ maskFor(size)) >> (8 * (size - 1 - i)));
}

std::string Cmo3Archive::takeText(std::size_t &at) const
{
    std::uint64_t length = 0;
    for (std::uint64_t group = 0x80; group >= 0x80 && length < m_bytes.size();
         length = length << 7 | (group & 0x7F))
        group = take(at, 1);
    std::string text;
    while (text.size() < length)
        text += static_cast<char>(take(at, 1));
    return text;
}

std::string Cmo3Archive::masked(std::string payload, const Entry &entry) const
{
    const auto mask = static_cast<char>(entry.isMasked ? m_key : 0);
    for (char &byte : payload)
        byte = static_cast<char>(byte ^ mask);
    return payload;
}

std::string Cmo3Archive::contentOf(const Entry &entry, const std::string &name) const
{
    std::string payload = masked(std::string(m_bytes.substr(entry.offset, entry.size)), entry);
    const bool isPacked = entry.storage != storedAsIs;
    if (isPacked && (payload.size() < zipHeaderSize + descriptorSize || !payload.starts_with("PK\3\4")))
        fail(name);
    const std::uint64_t size = isPacked ? littleEndianAt(payload, payload.size() - 4) : payload.size();
    if (size > cmo3XmlLimit)
        throw Error({xmlTooLarge,
                     {std::to_string(size / megabyte), std::to_string(cmo3XmlLimit / megabyte)},
                     {m_file}});
    if (!isPacked)
        return payload;

    std::optional<std::string> text = inflated(std::string_view(payload).substr(zipHeaderSize), size);
    if (!text || checksumOf(*text) != littleEndianAt(payload, payload.size() - 12))
        fail(name);
    return std::move(*text);
}

std::string Cmo3Archive::withXml(std::string_view xml) const
{
    std::string payload(xml);
    if (m_xml.storage != storedAsIs) {
        const std::string packed = deflated(xml, m_xml.storage == deflatedFast ? 1 : 5);
        payload =
            masked(std::string(m_bytes.substr(m_xml.offset, zipHeaderSize)), m_xml) + packed + "PK\7\10";
        for (const std::size_t number : {std::size_t{checksumOf(xml)}, packed.size(), xml.size()}) {
            for (int shift = 0; shift < 32; shift += 8)
                payload += static_cast<char>(number >> shift);
        }
    }

    std::string bytes(m_bytes);
    const std::uint64_t growth = payload.size() - m_xml.size;
    store(bytes, m_xml.fieldsAt + 8, 4, payload.size());
    for (const Entry &entry : m_entries) {
        if (entry.offset > m_xml.offset)
            store(bytes, entry.fieldsAt, 8, entry.offset + growth);
    }
    std::size_t at = previewOffsetAt; // The header is not masked.
    if (const std::uint64_t preview = take(at, 8) ^ maskFor(8);
        bytes[previewKindAt] == 1 && preview > m_xml.offset)
        store(bytes, previewOffsetAt, 8, (preview + growth) ^ maskFor(8));
    return bytes.replace(m_xml.offset, m_xml.size, masked(std::move(payload), m_xml));
}

} // namespace furiko
