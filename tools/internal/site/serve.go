package site

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// A Server serves a site's folder to this computer alone.
type Server struct {
	listener net.Listener
	root     *os.Root // no link leads out of it
}

// Listen opens a port on the loopback address. With port 0 the system chooses one.
func Listen(folder string, port int) (*Server, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	if _, err := root.Stat("index.html"); err != nil {
		root.Close()
		return nil, fmt.Errorf("%s has no index.html; \"make web\" builds the folder to serve", folder)
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		root.Close()
		return nil, fmt.Errorf("%w; name another port", err)
	}
	return &Server{listener, root}, nil
}

// URL returns the address of the page.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve answers requests until Close.
func (s *Server) Serve() error {
	return (&http.Server{Handler: s, ReadHeaderTimeout: time.Minute}).Serve(s.listener)
}

// Close closes the port.
func (s *Server) Close() {
	s.listener.Close()
	s.root.Close()
}

// ServeHTTP refuses a request for any other host, as a foreign site makes by pointing its own name at this computer.
// It also keeps back hidden files, such as those in .git.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch host := (&url.URL{Host: r.Host}).Hostname(); {
	case host != "localhost" && host != "127.0.0.1":
		http.Error(w, "This server answers only as localhost.", http.StatusForbidden)
	case strings.Contains(r.URL.Path, "/."):
		http.NotFound(w, r)
	default:
		w.Header().Set("Cache-Control", "no-store") // a reload must get the game that has just been built
		http.FileServerFS(s.root.FS()).ServeHTTP(w, r)
	}
}
