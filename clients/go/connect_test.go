package hullwire_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hullwire.invalid/hullwire"
	"hullwire.invalid/hullwire/internal/testbed"
)

func TestABadAddressIsRefusedWithItsCause(t *testing.T) {
	for address, cause := range map[string]string{
		"localhost": "has no port", "[::1]": "has no port", ":7447": "has no host", "unix:": "has no path",
		"http://localhost:1": "is a URL", "localhost:0": "from 1 to 65535", "localhost:65536": "from 1 to 65535",
		"localhost:x": "from 1 to 65535", "::1:7447": "[IPv6 address]", "a b:1": "is no name",
	} {
		fails(t, errorOf(hullwire.Connect(t.Context(), address)), hullwire.ErrInvalidArgument, cause)
	}
	t.Setenv("HULLWIRE_ADDRESS", "localhost")
	fails(t, errorOf(hullwire.Connect(t.Context(), "")), hullwire.ErrInvalidArgument, "HULLWIRE_ADDRESS")
}

func TestNoDaemonSaysHowToStartOne(t *testing.T) {
	daemon := testbed.StartDaemon(t)
	daemon.Stop(os.Kill)
	for _, address := range []string{daemon.Address, "unix:" + filepath.Join(t.TempDir(), "absent")} {
		_, err := hullwire.Connect(t.Context(), address)
		fails(t, err, hullwire.ErrNoDaemon, "no daemon at "+address)
		fails(t, err, hullwire.ErrUnavailable, "start one with `hullwired --listen "+address+"`")
	}
}

func TestASilentHostMeetsTheDeadline(t *testing.T) {
	silent := ok(net.Listen("tcp", "127.0.0.1:0"))(t)
	defer silent.Close()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	fails(t, errorOf(hullwire.Connect(ctx, silent.Addr().String())), context.DeadlineExceeded, "no answer from")
}

func TestAUnixSocketsPathIsNoURL(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a #100%?")
	testbed.StartDaemonAt(t, "unix:"+filepath.Join(folder, "plain"))
	succeeds(t, os.Symlink("plain", path))
	if ok(testbed.Connect(t, "unix:"+path).ServerInfo(t.Context()))(t).Workers == 0 {
		t.Fatal("the daemon has no workers")
	}
}

func TestTheTokenIsSentAndNeverPrinted(t *testing.T) {
	ctx, relay := testbed.Context(t), testbed.StartRelay(t, testbed.StartDaemon(t), "--token", "s3cret")
	t.Setenv("HULLWIRE_ADDRESS", " "+relay.Address+"\r\n")
	t.Setenv("HULLWIRE_TOKEN", "s3cret\r\n")
	client := testbed.Connect(t, "")
	scene := ok(client.CreateScene(ctx, "arena", hullwire.SceneOptions{}))(t)
	stream := scene.StreamQuery(ctx)
	succeeds(t, stream.Send(ctx, hullwire.Queries{}))
	ok(stream.Recv(ctx))(t)

	for _, token := range []string{"", "wrong"} {
		stranger := testbed.Connect(t, "", hullwire.WithToken(token))
		fails(t, errorOf(stranger.ServerInfo(ctx)), hullwire.ErrUnauthenticated, "token")
	}
	_, err := hullwire.Connect(ctx, "", hullwire.WithToken("s3cret\nmore"))
	fails(t, err, hullwire.ErrInvalidArgument, "the token has a character")
	if printed := fmt.Sprintf("%+v %#v %+v %+v", client, client, scene, err); strings.Contains(printed, "s3cret") {
		t.Fatal(printed)
	}
}

func TestTLS(t *testing.T) {
	t.Parallel()
	ctx, relay := testbed.Context(t), testbed.StartRelay(t, testbed.StartDaemon(t), "--tls")
	ok(testbed.Connect(t, relay.Address, hullwire.WithTLSFiles(relay.CA, "", "")).ServerInfo(ctx))(t)

	for _, distrust := range []hullwire.Option{hullwire.WithTLSFiles(relay.OtherCA, "", ""), hullwire.WithTLS(nil)} {
		_, err := hullwire.Connect(ctx, relay.Address, distrust)
		fails(t, err, hullwire.ErrUnavailable, "unknown authority")
		equal(t, errors.Is(err, hullwire.ErrNoDaemon), false)
	}
	fails(t, errorOf(hullwire.Connect(ctx, relay.Address)), hullwire.ErrUnavailable, "TLS")
	fails(t, errorOf(hullwire.Connect(ctx, testbed.StartDaemon(t).Address, hullwire.WithTLS(nil))), hullwire.ErrUnavailable, "TLS")
}

func TestMutualTLSFromFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	ctx, relay := testbed.Context(t), testbed.StartRelay(t, testbed.StartDaemon(t), "--mutual-tls")
	for _, form := range [][2]string{{"", "\n"}, {"\ufeff", "\r\n"}, {"\n\n", "\r"}} {
		resaved := func(path string) string {
			text := form[0] + strings.ReplaceAll(string(ok(os.ReadFile(path))(t)), "\n", form[1])
			path = filepath.Join(t.TempDir(), "FILE.PEM")
			succeeds(t, os.WriteFile(path, []byte(text), 0o600))
			return path
		}
		files := hullwire.WithTLSFiles(resaved(relay.CA), resaved(relay.Certificate), resaved(relay.Key))
		ok(testbed.Connect(t, relay.Address, files).ServerInfo(ctx))(t)
		equal(t, relay.Calls()[0].Client, "client")
	}

	connect := func(ca, certificate, key string) error {
		return errorOf(hullwire.Connect(ctx, relay.Address, hullwire.WithTLSFiles(ca, certificate, key)))
	}
	fails(t, connect(relay.CA, "", ""), hullwire.ErrUnavailable, "TLS")
	fails(t, connect("absent.pem", "", ""), fs.ErrNotExist, "absent.pem")
	fails(t, connect(relay.Key, "", ""), hullwire.ErrInvalidArgument, "holds no certificate")
	fails(t, connect(relay.CA, relay.Certificate, ""), hullwire.ErrInvalidArgument, "both a certificate and a key")
	fails(t, connect(relay.CA, relay.OtherCA, relay.Key), hullwire.ErrInvalidArgument, relay.Key)
}

func TestAClosedClientSaysSo(t *testing.T) {
	w := direct(t)
	stream := w.client.StreamCollide(w.ctx)
	succeeds(t, stream.Send(w.ctx, balls(1, 0)))
	ok(stream.Recv(w.ctx))(t)
	succeeds(t, errors.Join(w.client.Close(), w.client.Close()))
	fails(t, errorOf(w.client.ServerInfo(w.ctx)), hullwire.ErrClosed, "client is closed")
	fails(t, w.scene.Delete(w.ctx), hullwire.ErrClosed, "client is closed")
	_ = stream.Send(w.ctx, balls(1, 0))
	fails(t, errorOf(stream.Recv(w.ctx)), hullwire.ErrClosed, "client is closed")
}
