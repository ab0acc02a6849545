package hullwire

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"

	"google.golang.org/grpc/codes"
)

// DefaultAddress is where a daemon listens unless it is told otherwise.
const DefaultAddress = "127.0.0.1:7447"

var hostName = regexp.MustCompile(`^[\w.-]+$`)

type address struct {
	text string
	// Of a Unix socket; empty for TCP.
	path string
	// On this machine.
	local bool
}

func chooseAddress(given string) (address, error) {
	const variable = "HULLWIRE_ADDRESS"
	if fromEnvironment := os.Getenv(variable); given == "" && fromEnvironment != "" {
		return parseAddress(fromEnvironment, variable)
	}
	return parseAddress(cmp.Or(given, DefaultAddress), "the address")
}

func parseAddress(written, source string) (address, error) {
	text := strings.TrimSpace(written)
	refuse := func(cause string) (address, error) {
		return address{}, newError(codes.InvalidArgument, "%s %q %s; write HOST:PORT, as in %s, or unix:PATH",
			source, text, cause, DefaultAddress)
	}
	if path, ok := strings.CutPrefix(text, "unix:"); ok {
		if path == "" {
			return refuse("has no path")
		}
		return address{text, path, true}, nil
	}
	if strings.Contains(text, "://") {
		return refuse("is a URL")
	}
	if !strings.Contains(text, ":") || strings.HasSuffix(text, "]") {
		return refuse("has no port")
	}
	host, port, err := net.SplitHostPort(text)
	if err == nil && host == "" {
		return refuse("has no host")
	}
	ip, _ := netip.ParseAddr(host)
	if !ip.IsValid() && !hostName.MatchString(host) {
		return refuse("has a host that is no name, IPv4 address or [IPv6 address]")
	}
	if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return refuse("has a port that is not a number from 1 to 65535")
	}
	local := ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(host, "localhost")
	return address{text: text, local: local}, nil
}

// noDaemon says how to start one.
func (a address) noDaemon(detail string) *Error {
	where, command := " there", "hullwired --listen "+a.text
	if a.local {
		where = ""
	}
	if a.text == DefaultAddress {
		command = "hullwired"
	}
	return newError(codes.Unavailable, "no daemon at %s (%s); start one%s with `%s`", a.text, detail,
		where, command).because(ErrNoDaemon)
}

// notBack is for a daemon that did answer before.
func (a address) notBack(detail string) *Error {
	return newError(codes.Unavailable, "lost the connection to the daemon at %s, and it has not come back (%s)",
		a.text, detail).because(ErrNoDaemon)
}
