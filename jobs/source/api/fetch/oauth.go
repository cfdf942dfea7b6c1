package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"

	"strata/jobs/engine/window"
	"strata/jobs/source/api/feed"
)

// keptSecrets is how many of the tokens that a service has issued are still hidden if it echoes them.
const keptSecrets = 8

var errGrantRefused = errors.New("the service refused the credentials")

// grantKey tells the grants of a process apart. refresh is the refresh token, or the file that holds it.
type grantKey struct{ source, address, clientID, clientSecret, refresh string }

// grant gets access tokens by OAuth 2, for all the calls of a process that have the same credentials.
// They are held in memory only.
type grant struct {
	host string

	mu      sync.Mutex
	config  clientcredentials.Config
	refresh secret // Empty for client credentials.
	unsaved string // A spent refresh token that its file still holds.
	access  *oauth2.Token
	issued  []string
	refusal string // The error code of the last refusal.
}

// grant returns the grant for a site's credentials. main is the one that [mainVariable] names.
func (f *Fetcher) grant(s feed.Source, site int64, base *url.URL, main secret) (*grant, error) {
	address, err := base.Parse(s.TokenURL)
	if err != nil {
		return nil, fmt.Errorf("the token_url of %s is not a URL such as https://host/oauth/token", s.Name)
	}
	id, err := f.credential(s.ClientIDVariable, site)
	clientSecret, refresh := main, secret{}
	if err == nil && s.RefreshTokenVariable != "" {
		refresh = main
		clientSecret, err = f.credential(s.ClientSecretVariable, site)
	}
	if err != nil {
		return nil, err
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	key := grantKey{s.Name, address.String(), id.value, clientSecret.value, cmp.Or(refresh.file, refresh.value)}
	if f.grants[key] == nil {
		params := url.Values{}
		for name, value := range s.TokenParams {
			params.Set(name, feed.Text(value))
		}
		f.grants[key] = &grant{host: address.Host, refresh: refresh, config: clientcredentials.Config{
			ClientID: id.value, ClientSecret: clientSecret.value, TokenURL: key.address, EndpointParams: params,
		}}
	}
	return f.grants[key], nil
}

// token returns an access token that has not expired, and is not the one that the API has refused.
func (g *grant) token(ctx context.Context, client *http.Client, refused string) (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.access.Valid() && g.access.AccessToken != refused {
		return g.access.AccessToken, nil
	}
	// The exchange may spend the refresh token, so its answer is awaited even if the run ends.
	ctx = context.WithValue(context.WithoutCancel(ctx), oauth2.HTTPClient, client)
	exchange := g.exchange
	if g.refresh.file != "" {
		exchange = g.exchangeFromFile
	}
	before := g.refresh.value
	if err := exchange(ctx); err != nil {
		return "", err
	}
	if g.refresh.file == "" && g.refresh.value != before {
		slog.Warn(fmt.Sprintf("%s has replaced the refresh token in %s, and the new one lasts only as long as this "+
			"process: keep it in a file, named by the same variable with _FILE", g.host, g.refresh.setting))
	}
	return g.access.AccessToken, nil
}

func (g *grant) exchange(ctx context.Context) error {
	if g.refresh.value != "" {
		g.config.EndpointParams.Set("grant_type", "refresh_token")
		g.config.EndpointParams.Set("refresh_token", g.refresh.value)
	}
	token, err := g.config.Token(ctx)
	if err != nil {
		return g.failure(err)
	}
	if g.refresh.value != "" {
		g.refresh.value = cmp.Or(token.RefreshToken, g.refresh.value)
	}
	g.access, g.issued = token, append(g.issued, token.AccessToken, token.RefreshToken)
	g.issued = g.issued[max(len(g.issued)-keptSecrets, 0):]
	return nil
}

// exchangeFromFile keeps the file current, for a service that replaces the refresh token at each use.
// Processes that share the file take turns, by a lock on its folder, since the file itself is replaced.
func (g *grant) exchangeFromFile(ctx context.Context) error {
	path, err := filepath.EvalSymlinks(g.refresh.file)
	if err != nil {
		return window.Fatal(g.refresh.unreadable(err))
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		defer func() { _ = folder.Close() }()
		_ = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX) // A file system without locks still serves one process.
	}
	stored, err := g.refresh.read()
	if err != nil {
		return window.Fatal(err)
	}
	if stored.value != g.unsaved {
		g.refresh = stored
	}
	if err := g.exchange(ctx); err != nil || g.refresh.value == stored.value {
		return err
	}
	if err := replaceFile(path, g.refresh.value+"\n"); err != nil {
		g.unsaved = stored.value
		return window.Fatal(fmt.Errorf("%s has replaced the refresh token, but the new one cannot be written to "+
			"the file that %s names: %w. Let this process write to that folder",
			g.host, g.refresh.setting, errors.Unwrap(err)))
	}
	return nil
}

// replaceFile gives a file new content, whole or not at all. Only its owner can read it then.
func replaceFile(path, content string) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".strata-token-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.WriteString(content)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// failure classes an exchange that failed. It leaves out the service's own words, which may hold a token.
func (g *grant) failure(err error) error {
	answer, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		if failure, ok := errors.AsType[*url.Error](err); ok {
			err = failure.Err
		}
		return fmt.Errorf("cannot get an access token from %s: %w", g.host, err)
	}
	status := answer.Response.StatusCode
	err = fmt.Errorf("%s answered HTTP %d to the request for an access token", g.host, status)
	switch {
	case status == http.StatusTooManyRequests || status == http.StatusRequestTimeout || status/100 == 5:
		return err
	case answer.ErrorCode == "" && !slices.Contains([]int{400, 401, 403}, status):
		return window.Fatal(fmt.Errorf("%w: check the source's token_url", err))
	}
	g.refusal = fmt.Sprintf("%.40s", cmp.Or(answer.ErrorCode, answer.Response.Status))
	return errGrantRefused
}

func (g *grant) lastRefusal() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.refusal
}

// secrets lists what must not be stored or shown. A nil grant has none.
func (g *grant) secrets() []string {
	if g == nil {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return append([]string{g.config.ClientSecret, g.refresh.value}, g.issued...)
}
