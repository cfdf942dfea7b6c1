package console

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	sessionCookie = "strata_session"
	sessionTime   = 30 * 24 * time.Hour
)

// login is who asks. Nil sites are all sites.
type login struct {
	Name    string
	rights  []string
	sites   []int64
	isAdmin bool
}

var administrator = login{Name: "admin", isAdmin: true}

// authenticate finds the login of a bearer token or a session. Both are looked up anew on every request, so revoking
// takes effect at once.
func (s *server) authenticate(v *visit) (err error) {
	if scheme, token, _ := strings.Cut(v.r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		v.Login, err = s.loginOfToken(v, token)
		return err
	}
	cookie, err := v.r.Cookie(sessionCookie)
	if err != nil {
		return errLoginNeeded
	}
	ctx, cancel := context.WithTimeout(v.r.Context(), queryTime) // A database may hang, and not refuse.
	defer cancel()
	var found login
	err = s.Pool.QueryRow(ctx, `
		select coalesce(l.name, $3), l.rights, l.site_ids, s.login_name is null
		from meta.console_session as s
		left join meta.console_login as l on l.name = s.login_name
		where s.session_hash in ($1, $2) and (s.login_name is null) = (s.session_hash = $2)
			and least(s.expires_at, l.expires_at) > now()`,
		s.sessionHash(cookie.Value, false), s.sessionHash(cookie.Value, true), administrator.Name).
		Scan(&found.Name, &found.rights, &found.sites, &found.isAdmin)
	if errors.Is(err, pgx.ErrNoRows) {
		return errLoginNeeded
	} else if err == nil {
		v.Login = &found
	}
	return err
}

// sessionHash ties an administrator's session to the console token, so that changing the token ends it.
func (s *server) sessionHash(session string, isAdmin bool) []byte {
	if isAdmin {
		return hash("admin " + session + " " + s.Token)
	}
	return hash("login " + session)
}

func (s *server) loginOfToken(v *visit, token string) (*login, error) {
	token = strings.TrimSpace(token)
	if token != "" && subtle.ConstantTimeCompare(hash(token), hash(s.Token)) == 1 {
		return &administrator, nil
	}
	var found login
	err := s.Pool.QueryRow(v.r.Context(),
		"select name, rights, site_ids from meta.console_login where token_hash = $1 and expires_at > now()",
		hash(token)).
		Scan(&found.Name, &found.rights, &found.sites)
	if errors.Is(err, pgx.ErrNoRows) {
		s.Logger.Warn("the console refused a token", "from", v.r.RemoteAddr)
		return nil, errWrongToken
	} else if err != nil {
		return nil, err
	}
	return &found, nil
}

// loginLink finds the token's part of a link that was pasted into the box, even with the words around it.
var loginLink = regexp.MustCompile(`\?(\S*&)?token=[\w%.~+-]+`)

func (s *server) submitLogin(v *visit) error {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, formBytes)
	token := v.r.PostFormValue("token")
	if link, err := url.Parse(loginLink.FindString(token)); err == nil && link.Query().Has("token") {
		token = link.Query().Get("token")
	}
	if next, err := url.Parse(v.r.PostFormValue("next")); err == nil {
		v.r.URL = next // Here keeps its path only if that is one of our pages.
	}
	return s.logIn(v, token)
}

// logIn exchanges a token for a session, and leaves the address that held the token.
func (s *server) logIn(v *visit, token string) error {
	who, err := s.loginOfToken(v, token)
	if err != nil {
		return err
	}
	session := rand.Text()
	_, err = s.Pool.Exec(v.r.Context(), `
		with expired as (delete from meta.console_session where expires_at < now())
		insert into meta.console_session values ($1, nullif($2, $3), now() + $4::interval)`,
		s.sessionHash(session, who.isAdmin), who.Name, administrator.Name, sessionTime)
	if err != nil {
		return err
	}
	v.setCookie(sessionCookie, session, sessionTime)
	http.Redirect(v.w, v.r, v.Here(), http.StatusSeeOther)
	return nil
}

func (s *server) logOut(v *visit) error {
	if cookie, err := v.r.Cookie(sessionCookie); err == nil {
		_, err := s.Pool.Exec(v.r.Context(), "delete from meta.console_session where session_hash = $1",
			s.sessionHash(cookie.Value, v.Login.isAdmin))
		if err != nil {
			return err
		}
	}
	v.setCookie(sessionCookie, "", -time.Second)
	http.Redirect(v.w, v.r, "/", http.StatusSeeOther)
	return nil
}

func (v *visit) setCookie(name, value string, life time.Duration) {
	http.SetCookie(v.w, &http.Cookie{ //nolint:gosec // Secure wherever there is TLS; loopback has none
		Name: name, Value: value, Path: "/", MaxAge: int(life.Seconds()), HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   v.r.TLS != nil || v.r.Header.Get("X-Forwarded-Proto") == "https",
	})
}
