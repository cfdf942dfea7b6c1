package console

import (
	"bytes"
	"errors"
	"html/template"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/pgerror"
)

// visit is one request and what has been found out for it. The templates read its exported part.
type visit struct {
	language
	Login    *login
	Page     *page
	Sites    []site // those that the page's picker offers
	Site     site
	Params   map[string]string
	Period   period
	Coverage *coverage
	Blocks   []*shown
	Notice   *notice
	// IsEmpty says that the page has no data yet, and HasTimes that it shows a time of day.
	IsEmpty, HasTimes bool
	// HasBadDates leaves the page only its picker, and the notice that says why.
	HasBadDates bool

	w            http.ResponseWriter
	r            *http.Request
	status       int
	tx           pgx.Tx
	args         pgx.NamedArgs
	sites        []site
	readable     map[string]relation
	revealing    []string // the functions that may show the login a personal column
	latest       time.Time
	isPeriodKept bool
	heading      string
	// form is the block whose form was sent, which shows an error beside its fields.
	form *block
	// awaited is the request that an action made.
	awaited string
}

// notice is the outcome of an action, or an error.
type notice struct {
	Text, Link, LinkText string
	Phone                string
	Details              []string
	Buttons              []button
	IsError              bool
}

// problem is an error that the visitor is told of in their language.
type problem struct {
	status  int
	message string
	args    []any
}

func (p problem) Error() string { return p.message }

// isMendable tells whether the visitor can put an action's error right by sending its form again.
func isMendable(err error) bool {
	p, isProblem := errors.AsType[problem](err)
	return errors.As(err, new(refusal)) || isProblem && (p.message == errGone.message ||
		slices.Contains([]int{http.StatusBadRequest, http.StatusConflict, http.StatusRequestEntityTooLarge}, p.status))
}

func badRequest(message string, args ...any) error {
	return problem{http.StatusBadRequest, message, args}
}

var (
	errLoginNeeded = problem{status: http.StatusUnauthorized, message: "login.needed"}
	errWrongToken  = problem{status: http.StatusUnauthorized, message: "login.wrong"}
	errForbidden   = problem{status: http.StatusForbidden, message: "error.forbidden"}
	errNotFound    = problem{status: http.StatusNotFound, message: "error.not_found"}
	errGone        = problem{status: http.StatusNotFound, message: "error.gone"}
	errBusy        = problem{status: http.StatusConflict, message: "error.busy"}
	errTooLarge    = problem{http.StatusRequestEntityTooLarge, "error.too_large", []any{uploadBytes >> 20}}
)

func newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{w: w, r: r, status: http.StatusOK}
	v.language = chooseLanguage(v.choice("lang"), r.Header.Get("Accept-Language"))
	if r.URL.Query().Has("lang") {
		v.remember("lang", v.Code(), choiceKept)
	}
	return v
}

// choice is a query parameter, or else what was remembered of it.
func (v *visit) choice(name string) string {
	if v.r.URL.Query().Has(name) {
		return v.r.URL.Query().Get(name)
	}
	return v.remembered(name)
}

func (v *visit) remembered(name string) string {
	if cookie, err := v.r.Cookie("strata_" + name); err == nil {
		return cookie.Value
	}
	return ""
}

func (v *visit) remember(name, value string, life time.Duration) {
	v.setCookie("strata_"+name, value, life)
}

// IsNoticeBesideForm tells whether the notice is an error that a block shows, and not the page.
func (v *visit) IsNoticeBesideForm() bool {
	return v.form != nil && v.Page != nil && v.Notice != nil && v.Notice.IsError
}

// IsNoticeFloating tells whether the notice lies over the page, so that it is seen wherever that is scrolled to.
func (v *visit) IsNoticeFloating() bool {
	return v.Page != nil && !v.HasBadDates && !v.IsNoticeBesideForm()
}

// fail words an error. Only the administrator is told the cause of one that is not the visitor's own doing.
func (v *visit) fail(err error, logger *slog.Logger) {
	v.Notice = &notice{IsError: true}
	p, isProblem := errors.AsType[problem](err)
	refused, isRefusal := errors.AsType[refusal](err)
	switch {
	case isProblem:
		v.status, v.Notice.Text = p.status, v.say(p.message, p.args...)
		v.Notice.IsError = p.message != errLoginNeeded.message
	case isRefusal:
		v.status, v.Notice.Text, v.Notice.Details = http.StatusBadRequest, v.say("error.refused"), v.reasons(refused)
	case isOutage(err):
		logger.Warn("the console cannot reach the database", "error", pgerror.Describe(err))
		v.status, v.Notice.Text, v.Login = http.StatusServiceUnavailable, v.say("error.database"), nil
		if v.r.Method == http.MethodGet {
			v.w.Header().Set("Refresh", "5")
		}
	case pgerror.Code(err) == "57014":
		v.status, v.Notice.Text = http.StatusServiceUnavailable, v.say("error.slow", int(queryTime.Seconds()))
	default:
		logger.Error("the console could not answer", "path", v.r.URL.Path, "error", pgerror.Describe(err))
		v.status, v.Notice.Text = http.StatusInternalServerError, v.say("error.internal")
		if v.Login != nil && v.Login.isAdmin {
			v.Notice.Details = []string{pgerror.Describe(err)}
		}
	}
}

// isOutage tells whether the database cannot be reached, or has dropped the connection.
func isOutage(err error) bool {
	code := pgerror.Code(err)
	return errors.As(err, new(*pgconn.ConnectError)) || strings.HasPrefix(code, "08") ||
		strings.HasPrefix(code, "57P") ||
		errors.As(err, new(net.Error)) || errors.Is(err, io.ErrUnexpectedEOF) || pgconn.SafeToRetry(err)
}

func (v *visit) render() error {
	name := "page.html"
	if v.status == http.StatusUnauthorized {
		name = "login.html"
	} else if v.Login == nil {
		name = "outage.html" // It is not known who asks, and their session may well be good.
	}
	var body bytes.Buffer
	if err := templates().ExecuteTemplate(&body, name, v); err != nil {
		return err
	}
	if v.status == http.StatusUnauthorized {
		v.w.Header().Set("WWW-Authenticate", `Bearer realm="Strata"`)
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.WriteHeader(v.status)
	_, _ = body.WriteTo(v.w) // the visitor has gone
	return nil
}

// Here is this page's address with some parameters, given as names and values, changed. An empty value removes one.
func (v *visit) Here(changes ...string) string {
	query := v.r.URL.Query()
	query.Del("token")
	query.Del("lang")
	query.Del("export")
	if v.Site.Key != "" {
		query.Set("site", v.Site.Key) // Another tab may change the remembered one.
	}
	if v.isPeriodKept {
		query.Set("from", v.Params["from"]) // And so may it this.
		query.Set("to", v.Params["to"])
	}
	for i := 0; i < len(changes); i += 2 {
		if query.Set(changes[i], changes[i+1]); changes[i+1] == "" {
			query.Del(changes[i])
		}
	}
	path := "/"
	if findPage(v.r.URL.Path) != nil {
		path = v.r.URL.Path
	}
	return (&url.URL{Path: path, RawQuery: query.Encode()}).String()
}

// Asset is the address of a static file, which changes when the file does.
func (*visit) Asset(name string) string { return "/static/" + name + "?v=" + assetVersion() }

// Stylesheet is for the login page.
func (*visit) Stylesheet() template.CSS { return template.CSS(stylesheet) } //nolint:gosec // our own file
