package hullwire

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"os"
	"strings"
	"time"

	"google.golang.org/grpc/codes"
)

// Option is a setting of [Connect].
type Option func(*settings) error

type settings struct {
	token       string
	tokenSource string
	tls         *tls.Config
	retryWindow time.Duration
}

// WithToken sends a bearer token with every call, in place of $HULLWIRE_TOKEN. An empty one sends
// none. Without TLS it travels in the clear.
func WithToken(token string) Option {
	return func(s *settings) error {
		s.token, s.tokenSource = token, "the token"
		return nil
	}
}

// WithTLS connects over TLS. A nil config trusts the system's roots.
func WithTLS(config *tls.Config) Option {
	return func(s *settings) error {
		if s.tls = config; config == nil {
			s.tls = &tls.Config{}
		}
		return nil
	}
}

// WithTLSFiles connects over TLS with PEM files. An empty ca trusts the system's roots. The
// certificate and key are for mutual TLS, and are otherwise both empty.
func WithTLSFiles(ca, certificate, key string) Option {
	return func(s *settings) (err error) {
		s.tls = &tls.Config{}
		if ca != "" {
			if s.tls.RootCAs, err = readRoots(ca); err != nil {
				return err
			}
		}
		if certificate != "" || key != "" {
			s.tls.Certificates, err = readIdentity(certificate, key)
		}
		return err
	}
}

// WithRetryWindow sets how long a call goes on trying while the daemon is unavailable. The default
// is ten seconds, which outlasts a restart or a takeover, and 0 turns retries off.
func WithRetryWindow(window time.Duration) Option {
	return func(s *settings) error {
		if window < 0 {
			return newError(codes.InvalidArgument, "the retry window %v is negative", window)
		}
		s.retryWindow = window
		return nil
	}
}

func applyOptions(options []Option) (settings, error) {
	const variable = "HULLWIRE_TOKEN"
	s := settings{token: os.Getenv(variable), tokenSource: variable, retryWindow: 10 * time.Second}
	for _, option := range options {
		if err := option(&s); err != nil {
			return s, err
		}
	}
	// One that was read from a file ends in a line break.
	s.token = strings.TrimSpace(strings.TrimPrefix(s.token, byteOrderMark))
	if strings.ContainsFunc(s.token, func(r rune) bool { return r < ' ' || r > '~' }) {
		return s, newError(codes.InvalidArgument, "%s has a character that is not printable ASCII", s.tokenSource)
	}
	return s, nil
}

const byteOrderMark = "\ufeff"

func readPEM(role, path string) ([]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, newError(codes.InvalidArgument, "the TLS %s cannot be read: %v", role, err).because(err)
	}
	// Files that were joined may have a mark each, which would hide the block behind it.
	text = bytes.ReplaceAll(text, []byte(byteOrderMark), nil)
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), nil
}

func readRoots(path string) (*x509.CertPool, error) {
	text, err := readPEM("CA", path)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(text) {
		return nil, newError(codes.InvalidArgument, "the TLS CA %q holds no certificate as PEM in UTF-8", path)
	}
	return roots, nil
}

func readIdentity(certificatePath, keyPath string) ([]tls.Certificate, error) {
	if certificatePath == "" || keyPath == "" {
		return nil, newError(codes.InvalidArgument, "mutual TLS needs both a certificate and a key")
	}
	certificate, err := readPEM("certificate", certificatePath)
	if err != nil {
		return nil, err
	}
	key, err := readPEM("key", keyPath)
	if err != nil {
		return nil, err
	}
	identity, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, newError(codes.InvalidArgument, "the TLS certificate %q and key %q cannot be used: %v",
			certificatePath, keyPath, err).because(err)
	}
	return []tls.Certificate{identity}, nil
}
