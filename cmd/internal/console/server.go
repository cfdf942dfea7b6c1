// Package console serves the web console. A page is a list of blocks, and a
// block is a query over one view: see the files with pages in their names.
package console

import (
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/sync/semaphore"

	"strata/jobs/engine/queue"
)

// Limits on one request.
const (
	queryTime   = 15 * time.Second
	awaitTime   = 5 * time.Second
	formBytes   = 16 << 10
	uploadBytes = 5 << 20
	exportRows  = 200_000
	periodDays  = 1100
	textRunes   = 500
)

//go:embed static templates *.tsv
var files embed.FS

var (
	// These two are made at their first use, so that other commands start without them.
	templates = sync.OnceValue(func() *template.Template {
		return template.Must(template.ParseFS(files, "templates/*.html"))
	})
	assetVersion = sync.OnceValue(func() string { return fmt.Sprintf("%.6x", hash(embedded("static/*"))) })

	// The login page carries the stylesheet inline, because assets need a login too.
	stylesheet = embedded("static/console.css")
	policy     = "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-" +
		base64.StdEncoding.EncodeToString(hash(stylesheet)) +
		"'; img-src data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

// Config sets up the console.
type Config struct {
	Pool *pgxpool.Pool
	// Token is the administrator's. If it is empty, only issued logins get in.
	Token string
	// Work sees a request through on this process's worker, which alone has an uploaded file.
	Work func(context.Context, queue.Request) (queue.Result, error)
	// Health answers /healthz, which alone needs no login.
	Health http.Handler
	// Logger defaults to none.
	Logger *slog.Logger
}

type server struct {
	Config
	// heavy lets one export or upload run at a time, so that they leave memory and connections to the pages.
	heavy *semaphore.Weighted
}

// New returns the console's handler.
func New(config Config) http.Handler {
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	s := &server{config, semaphore.NewWeighted(1)}

	mux := http.NewServeMux()
	mux.Handle("GET /healthz", config.Health)
	mux.Handle("POST /login", s.public(s.submitLogin))
	mux.Handle("POST /logout", s.private(s.logOut))
	mux.Handle("GET /static/{file}", s.private(serveAsset))
	s.routePipelines(mux)
	mux.Handle("/", s.private(s.servePage))

	guarded := http.NewCrossOriginProtection().Handler(gzhttp.GzipHandler(mux))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		guarded.ServeHTTP(w, r)
	})
}

// public turns a handler's error into a page that says what went wrong.
func (s *server) public(handle func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, uploadBytes+formBytes)
		v := newVisit(w, r)
		if err := handle(v); err != nil && r.Context().Err() == nil {
			if v.Blocks = nil; !v.HasBadDates {
				v.Page = nil
			}
			v.fail(err, s.Logger)
			if err := v.render(); err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
			}
		}
	})
}

func (s *server) private(handle func(*visit) error) http.Handler {
	return s.public(func(v *visit) error {
		if token := v.r.URL.Query().Get("token"); token != "" && v.r.Method == http.MethodGet {
			return s.logIn(v, token)
		}
		if err := s.authenticate(v); err != nil {
			return err
		}
		return handle(v)
	})
}

func serveAsset(v *visit) error {
	name := "static/" + v.r.PathValue("file")
	if _, err := fs.Stat(files, name); err != nil {
		return errNotFound
	}
	v.w.Header().Set("Cache-Control", "private, max-age=604800")
	http.ServeFileFS(v.w, v.r, files, name)
	return nil
}

// embedded joins the files that match a pattern.
func embedded(pattern string) string {
	var joined []byte
	names, _ := fs.Glob(files, pattern)
	for _, name := range names {
		content, err := files.ReadFile(name)
		if err != nil {
			panic(err)
		}
		joined = append(joined, content...)
	}
	return string(joined)
}

func hash(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}
