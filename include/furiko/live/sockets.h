#pragma once

#include "furiko/core/diagnostic.h"
#include "furiko/core/progress.h"

#include <chrono>
#include <memory>
#include <optional>

// These sockets belong on a worker thread. No call waits longer than it is told to, and failures throw Error.
namespace furiko {

using Milliseconds = std::chrono::milliseconds;

inline constexpr const char *loopbackAddress = "127.0.0.1";

inline constexpr Message cannotConnect{Severity::Error, "cannot-connect",
                                       FURIKO_TEXT("nothing answers on port %1 of this computer")};
inline constexpr Message connectionLost{Severity::Error, "connection-lost",
                                        FURIKO_TEXT("the other end has closed the connection")};

/// Returns the numeric IPv4 address of a host.
std::string resolveHost(const std::string &host);
bool isLoopback(const std::string &address);
/// Returns whether the address belongs to this computer.
bool isOwnAddress(const std::string &address);

class UdpSocket
{
public:
    enum class Reach { ThisComputer, Network };
    enum class Sharing { Exclusive, Shared };

    /// Port 0 takes any free port.
    explicit UdpSocket(int port, Reach reach = Reach::ThisComputer, Sharing sharing = Sharing::Exclusive);
    ~UdpSocket();

    int port() const;
    /// Sends a datagram. One that cannot be sent is silently lost, as any datagram may be.
    void send(std::string_view bytes, const std::string &address, int port);

    /// Both views are valid until the next call of receive().
    struct Datagram {
        std::string_view bytes;
        std::string_view sender;
    };
    std::optional<Datagram> receive(Milliseconds patience);

private:
    class State;
    std::unique_ptr<State> m_state;
};

/// Connects as a client to a WebSocket server on this computer.
class WebSocket
{
public:
    static constexpr std::size_t messageLimit = std::size_t{4} << 20;

    /// Every wait also ends once `progress` is cancelled, by throwing Cancelled.
    WebSocket(int port, const Progress &progress);
    ~WebSocket();

    void send(const std::string &text, const Progress &progress);
    std::optional<std::string> receive(Milliseconds patience, const Progress &progress);

private:
    class State;
    std::unique_ptr<State> m_state;
};

/// Sleeps for `time`. Throws Cancelled.
void pause(Milliseconds time, const Progress &progress);

} // namespace furiko
