#include "furiko/live/sockets.h"

#include <utility> // Asio 1.74 uses it without including it.

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <thread>

namespace furiko {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using asio::ip::tcp;
using asio::ip::udp;
using ErrorCode = boost::system::error_code;
using Clock = std::chrono::steady_clock;

constexpr Message unknownHost{Severity::Error, "unknown-host",
                              FURIKO_TEXT("“%1” is not an address that can be found")};
constexpr Message cannotListen{Severity::Error, "cannot-listen",
                               FURIKO_TEXT("port %1 cannot be listened on: %2")};

constexpr Milliseconds cancelInterval = 20ms;
constexpr Milliseconds exchangePatience = 3s; // On one computer, any more means that the other end hangs.

} // namespace

std::string resolveHost(const std::string &host)
{
    ErrorCode error;
    if (const asio::ip::address_v4 address = asio::ip::make_address_v4(host, error); !error)
        return address.to_string();
    asio::io_context io;
    const udp::resolver::results_type found = udp::resolver(io).resolve(udp::v4(), host, "0", error);
    if (error || found.empty())
        throw Error({unknownHost, {host}});
    return found.begin()->endpoint().address().to_string();
}

bool isLoopback(const std::string &address)
{
    ErrorCode ignored;
    return asio::ip::make_address(address, ignored).is_loopback();
}

bool isOwnAddress(const std::string &address)
{
    asio::io_context io;
    ErrorCode error;
    std::ignore = udp::socket(io, udp::v4()).bind({asio::ip::make_address(address), 0}, error);
    return !error;
}

class UdpSocket::State
{
public:
    asio::io_context io;
    udp::socket socket{io, udp::v4()};
    std::array<char, 65536> buffer{}; ///< No datagram is larger.
    asio::ip::address senderAddress;
    std::string sender;
    bool isWaiting = false;
};

UdpSocket::UdpSocket(int port, Reach reach, Sharing sharing)
    : m_state(std::make_unique<State>())
{
    ErrorCode error;
    m_state->socket.set_option(udp::socket::reuse_address(sharing == Sharing::Shared));
    m_state->socket.non_blocking(true);
    std::ignore = m_state->socket.bind(
        {reach == Reach::Network ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback(),
         static_cast<std::uint16_t>(port)},
        error);
    if (error)
        throw Error({cannotListen, {std::to_string(port), error.message()}});
}

UdpSocket::~UdpSocket() = default;

int UdpSocket::port() const
{
    return m_state->socket.local_endpoint().port();
}

void UdpSocket::send(std::string_view bytes, const std::string &address, int port)
{
    ErrorCode ignored;
    m_state->socket.send_to(asio::buffer(bytes),
                            {asio::ip::make_address(address), static_cast<std::uint16_t>(port)}, 0, ignored);
}

std::optional<UdpSocket::Datagram> UdpSocket::receive(Milliseconds patience)
{
    State &state = *m_state;
    for (const Clock::time_point deadline = Clock::now() + patience;;) {
        ErrorCode error;
        udp::endpoint from;
        if (const std::size_t size = state.socket.receive_from(asio::buffer(state.buffer), from, 0, error);
            !error) {
            if (std::exchange(state.senderAddress, from.address()) != from.address())
                state.sender = from.address().to_string();
            return Datagram{{state.buffer.data(), size}, state.sender};
        }
        // Other errors are Windows' news of an earlier send that nobody took.
        if (Clock::now() >= deadline)
            return std::nullopt;
        if (!std::exchange(state.isWaiting, true))
            state.socket.async_wait(udp::socket::wait_read, [&state](ErrorCode) { state.isWaiting = false; });
        state.io.restart();
        state.io.run_one_until(deadline);
    }
}

class WebSocket::State
{
public:
    /// Waits for an operation, and returns whether it ended in time.
    bool await(const std::optional<ErrorCode> &result, Milliseconds patience, const Progress &progress)
    {
        for (const Clock::time_point deadline = Clock::now() + patience;
             !result && Clock::now() < deadline;) {
            progress.stopIfCancelled();
            io.restart();
            io.run_one_until(std::min(deadline, Clock::now() + cancelInterval));
        }
        return result.has_value();
    }

    /// Starts an operation with a handler, and waits for it. None can follow one that was cut short.
    ErrorCode complete(const auto &start, const Progress &progress)
    {
        if (isBusy) // An earlier one was cancelled.
            return asio::error::operation_aborted;
        isBusy = true;
        sent.reset();
        start([this](ErrorCode error, auto...) { sent = error; });
        isBusy = !await(sent, exchangePatience, progress);
        return sent.value_or(asio::error::timed_out);
    }

    asio::io_context io;
    boost::beast::flat_buffer incoming{messageLimit};
    std::string outgoing;
    boost::beast::websocket::stream<tcp::socket, false> stream{io};
    std::optional<ErrorCode> sent, received;
    bool isBusy = false;
    bool isReading = false;
};

WebSocket::WebSocket(int port, const Progress &progress)
    : m_state(std::make_unique<State>())
{
    auto &stream = m_state->stream;
    const tcp::endpoint server(asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port));
    const std::string host = "localhost:" + std::to_string(port);
    if (m_state->complete([&](auto done) { stream.next_layer().async_connect(server, done); }, progress)
        || m_state->complete([&](auto done) { stream.async_handshake(host, "/", done); }, progress))
        throw Error({cannotConnect, {std::to_string(port)}});
    ErrorCode ignored;
    std::ignore = stream.next_layer().set_option(tcp::no_delay(true), ignored);
    stream.read_message_max(messageLimit);
}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string &text, const Progress &progress)
{
    const auto write = [&](auto done) {
        m_state->stream.async_write(asio::buffer(m_state->outgoing = text), done);
    };
    if (m_state->complete(write, progress))
        throw Error({connectionLost});
}

std::optional<std::string> WebSocket::receive(Milliseconds patience, const Progress &progress)
{
    State &state = *m_state;
    if (!std::exchange(state.isReading, true))
        state.stream.async_read(state.incoming,
                                [&state](ErrorCode error, std::size_t) { state.received = error; });
    if (!state.await(state.received, patience, progress))
        return std::nullopt;
    if (*state.received)
        throw Error({connectionLost});
    std::string text = boost::beast::buffers_to_string(state.incoming.data());
    state.incoming.clear();
    state.received.reset();
    state.isReading = false;
    return text;
}

void pause(Milliseconds time, const Progress &progress)
{
    for (const Clock::time_point end = Clock::now() + time; Clock::now() < end;) {
        progress.stopIfCancelled();
        std::this_thread::sleep_until(std::min(end, Clock::now() + cancelInterval));
    }
}

} // namespace furiko
