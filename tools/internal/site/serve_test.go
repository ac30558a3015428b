package site

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T, folder string) *Server {
	server, err := Listen(folder, 0)
	must(t, err)
	go func() { _ = server.Serve() }() // it ends with an error when the port is closed
	t.Cleanup(server.Close)
	return server
}

func TestServerGivesOnlyItsFolderToThisComputer(t *testing.T) {
	outside := t.TempDir()
	folder := filepath.Join(outside, "site")
	must(t, os.Mkdir(folder, 0o777))
	if _, err := Listen(folder, 0); err == nil || !strings.Contains(err.Error(), "has no index.html") {
		t.Errorf("an empty folder gives %v", err)
	}
	for _, name := range []string{"site/index.html", "site/game.bin", "site/.hidden", "secret"} {
		must(t, os.WriteFile(filepath.Join(outside, name), []byte(name), 0o666))
	}
	_ = os.Symlink("../secret", filepath.Join(folder, "link")) // Windows may not allow links
	server := serve(t, folder)
	if !strings.HasPrefix(server.URL(), "http://127.0.0.1:") {
		t.Errorf("it listens at %s", server.URL())
	}
	for url, served := range map[string]bool{
		"http://localhost:2600/": true, "http://127.0.0.1/game.bin": true, "http://other.invalid/game.bin": false,
		"http://localhost/.hidden": false, "http://localhost/../secret": false, "http://localhost/link": false,
	} {
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, url, nil))
		if (answer.Code == http.StatusOK) != served {
			t.Errorf("%s has status %d", url, answer.Code)
		}
	}
}
