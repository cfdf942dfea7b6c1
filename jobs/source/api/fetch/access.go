package fetch

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"strata/jobs/source/api/feed"
)

// access is how this process reaches a source for one site.
type access struct {
	base    *url.URL
	headers http.Header
	token   string
	// setting names where the token comes from, for messages.
	setting string
}

func variables(environ []string) map[string]string {
	values := map[string]string{}
	for _, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		values[name] = strings.TrimSpace(value)
	}
	return values
}

// flags returns the command's own settings, if they are meant for this source.
func (f *Fetcher) flags(s feed.Source) Options {
	if s.Primary && s.Pipeline == f.options.Pipeline {
		return f.options
	}
	return Options{}
}

func siteSuffix(site int64) string { return "_" + strconv.FormatInt(site, 10) }

// tokenSetting returns the first setting that holds a token or names its file, for the given suffixes.
func (f *Fetcher) tokenSetting(s feed.Source, suffixes ...string) (name, value string, isFile bool) {
	if token := f.flags(s).Token; token != "" {
		return "--api-token", token, false
	}
	for _, suffix := range suffixes {
		for _, file := range []string{"", "_FILE"} {
			if name = s.TokenVariable + file + suffix; s.TokenVariable != "" && f.environ[name] != "" {
				return name, f.environ[name], file != ""
			}
		}
	}
	return "", "", false
}

// token reads a site's token afresh, so that a new one in its file needs no restart.
func (f *Fetcher) token(s feed.Source, site int64) (token, setting string, err error) {
	setting, token, isFile := f.tokenSetting(s, siteSuffix(site), "")
	if isFile {
		content, err := os.ReadFile(token)
		if err != nil {
			// Without the path: the variable may hold the token itself by mistake.
			return "", setting, fmt.Errorf("cannot read the file that %s names: %w", setting, errors.Unwrap(err))
		}
		token, _, _ = transform.String(unicode.BOMOverride(transform.Nop), string(content))
	}
	token = strings.Trim(token, "\"' \t\r\n")
	if n := len(s.TokenPrefix); len(token) > n && strings.EqualFold(token[:n], s.TokenPrefix) {
		token = strings.TrimSpace(token[n:])
	}
	switch {
	case setting == "" && s.TokenVariable != "":
		err = fmt.Errorf("no API token for site %d: set %[2]s or %[2]s_FILE (or either with _%[1]d after it), "+
			"or give --api-token", site, s.TokenVariable)
	case setting != "" && token == "":
		err = fmt.Errorf("the token in %s is empty", setting)
	case strings.ContainsFunc(token, func(r rune) bool { return r < ' ' || r > '~' }):
		err = fmt.Errorf("the token in %s has a line break or another character that no token has: "+
			"it must be one line, with nothing else", setting)
	}
	return token, setting, err
}

func (f *Fetcher) access(s feed.Source, site int64) (a access, err error) {
	if a.token, a.setting, err = f.token(s, site); err != nil {
		return a, err
	}
	flags := f.flags(s)
	base := cmp.Or(flags.Base, f.environ[s.BaseURLVariable+siteSuffix(site)], f.environ[s.BaseURLVariable], s.BaseURL)
	if a.base, err = url.Parse(base); err != nil || a.base.Host == "" ||
		a.base.Scheme != "http" && a.base.Scheme != "https" {
		return a, fmt.Errorf("the address of %s is not a URL such as https://host/path: check --api-base and %s",
			s.Name, cmp.Or(s.BaseURLVariable, "meta.etl_source"))
	}

	a.headers = http.Header{"Accept": {"application/json, text/plain, */*"}}
	for _, extra := range []map[string]string{s.Headers, flags.Headers} {
		for name, value := range extra {
			a.headers.Set(name, value)
		}
	}
	if a.token != "" {
		a.headers.Set(s.TokenHeader, s.TokenPrefix+a.token)
	}
	return a, nil
}

// expiry returns the exp claim of a JWT, or nil.
func expiry(token string) *time.Time {
	var claims struct{ Exp json.Number }
	if parts := strings.Split(token, "."); len(parts) == 3 {
		text, _ := base64.RawURLEncoding.DecodeString(strings.TrimRight(parts[1], "="))
		_ = json.Unmarshal(text, &claims) // Any other token has no known expiry.
	}
	seconds, _, _ := strings.Cut(string(claims.Exp), ".")
	if at := feed.ParseTime(seconds, time.UTC); !at.IsZero() {
		return &at
	}
	return nil
}

const hidden = "[token]"

// redact removes the token from what a server echoed. Digits alone, or a few letters, could be real data.
func (a access) redact(body []byte) []byte {
	if len(a.token) < 8 || strings.Trim(a.token, "0123456789") == "" {
		return body
	}
	// JSON writers differ in what they escape of a base64 token.
	for _, spelling := range slices.Compact([]string{
		a.token, strings.ReplaceAll(a.token, "/", `\/`), strings.ReplaceAll(a.token, "=", `\u003d`),
		strings.ReplaceAll(a.token, "+", `\u002B`),
	}) {
		if bytes.Contains(body, []byte(spelling)) {
			body = bytes.ReplaceAll(body, []byte(spelling), []byte(hidden))
		}
	}
	return body
}

// hide returns an error of the same kind whose text does not hold the token.
func (a access) hide(err error) error {
	if err == nil || len(a.token) < 6 || !strings.Contains(err.Error(), a.token) {
		return err
	}
	return hiddenError{strings.ReplaceAll(err.Error(), a.token, hidden), err}
}

type hiddenError struct {
	text  string
	cause error
}

func (e hiddenError) Error() string { return e.text }
func (e hiddenError) Unwrap() error { return e.cause }
