package localdb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

const (
	oldestMajor = 15
	// pinned is the build that is fetched where none is installed; the library holds its checksums.
	pinned      = embeddedpostgres.V18
	pinnedMajor = 18
)

// usualPlaces are where packages put a server that is not on PATH.
var usualPlaces = []string{
	"/usr/lib/postgresql/*/bin", "/usr/pgsql-*/bin", "/usr/libexec/postgresql*", "/usr/local/pgsql/bin",
	"/opt/homebrew/opt/postgresql*/bin", "/usr/local/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

var versionPattern = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// findPrograms returns the folder of a PostgreSQL that can read data of the given major version.
// With no version, any supported one will do.
func findPrograms(ctx context.Context, dataVersion string, logger *slog.Logger) (string, error) {
	wanted := fmt.Sprintf("PostgreSQL %d or later", oldestMajor)
	if dataVersion != "" {
		wanted = "PostgreSQL " + dataVersion + " (which wrote the data; the data is untouched)"
	}
	suits := func(major int) bool {
		return major >= oldestMajor && (dataVersion == "" || dataVersion == strconv.Itoa(major))
	}

	if dir := os.Getenv("STRATA_PG_BIN"); dir != "" {
		if !suits(majorVersion(ctx, dir)) {
			return "", fmt.Errorf("STRATA_PG_BIN is %s, which does not hold pg_ctl of %s; correct or unset it", dir, wanted)
		}
		return filepath.Abs(dir)
	}
	for _, dir := range installed() {
		if suits(majorVersion(ctx, dir)) {
			return dir, nil
		}
	}
	if !suits(pinnedMajor) {
		return "", fmt.Errorf("%s is not installed; install it, or set STRATA_PG_BIN to its bin folder", wanted)
	}
	dir, err := os.UserCacheDir()
	if os.Geteuid() == 0 {
		err = errors.New("the server's account could not read root's cache")
	} else if err == nil {
		dir, err = fetch(ctx, dir, logger)
		if err == nil {
			return dir, tryBuild(ctx, dir, dataVersion)
		}
	}
	return "", fmt.Errorf("%s is not installed, and fetching it failed (%w). %s", wanted, err, installAdvice(dataVersion))
}

// tryBuild runs the programs of a fetched build, which may need newer libraries than the system has.
func tryBuild(ctx context.Context, dir, dataVersion string) error {
	for _, program := range []string{"postgres", "initdb", "pg_ctl"} {
		output, err := exec.CommandContext(ctx, filepath.Join(dir, program), "--version").CombinedOutput()
		if err == nil && versionPattern.Match(output) {
			continue
		}
		reason, _, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
		return fmt.Errorf("the fetched PostgreSQL does not run on this system, which may be too old for it (%s). %s",
			cmp.Or(reason, fmt.Sprint(err)), installAdvice(dataVersion))
	}
	return nil
}

// installAdvice says how to get a server. The package manager's own may be of another version than the data's.
func installAdvice(dataVersion string) string {
	version := cmp.Or(dataVersion, fmt.Sprintf("%d or later", oldestMajor))
	return fmt.Sprintf("Install it with:\n\n    %s\n\nIf that is not PostgreSQL %s, see "+
		"https://www.postgresql.org/download/, and set STRATA_PG_BIN to its bin folder", installCommand(), version)
}

// installed lists the folders that may hold a server: PATH's first, then the newest.
func installed() (dirs []string) {
	if path, err := exec.LookPath("pg_ctl"); err == nil {
		if path, err = filepath.EvalSymlinks(path); err == nil {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	for _, pattern := range usualPlaces {
		matches, _ := filepath.Glob(pattern) // the patterns are well formed
		slices.Reverse(matches)
		dirs = append(dirs, matches...)
	}
	return dirs
}

// majorVersion is 0 for a folder without a working server. Client packages have pg_ctl but not postgres.
func majorVersion(ctx context.Context, dir string) int {
	if _, err := os.Stat(filepath.Join(dir, "postgres")); err != nil {
		return 0
	}
	output, _ := exec.CommandContext(ctx, filepath.Join(dir, "pg_ctl"), "--version").Output() // a failure prints no version
	match := versionPattern.FindSubmatch(output)
	if match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1])) // digits, by the pattern
	return major
}

// fetch puts the pinned build in the cache, unless it is there. STRATA_PG_MIRROR stands in for its usual address.
func fetch(ctx context.Context, cache string, logger *slog.Logger) (string, error) {
	provider := embeddedpostgres.DownloadProvider{CacheDir: filepath.Join(cache, "strata"), BaseURL: os.Getenv("STRATA_PG_MIRROR"), Offline: true}
	request := embeddedpostgres.BinaryRequest{Version: pinned, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH}
	build, err := provider.Acquire(ctx, request)
	if err != nil {
		if logger != nil {
			logger.Info("fetching PostgreSQL", "version", pinned, "folder", provider.CacheDir)
		}
		provider.Offline = false
		if build, err = provider.Acquire(ctx, request); err != nil {
			return "", err
		}
	}
	return filepath.Join(build.Dir, "bin"), build.Release()
}

// installCommand is the one command that installs a server with this system's package manager.
func installCommand() string {
	sudo := "sudo "
	if os.Geteuid() == 0 {
		sudo = ""
	}
	for _, manager := range [][2]string{
		{"apt-get", "install postgresql"}, {"dnf", "install postgresql-server"}, {"zypper", "install postgresql-server"},
		{"pacman", "-S postgresql"}, {"apk", "add postgresql"},
	} {
		if _, err := exec.LookPath(manager[0]); err == nil {
			return sudo + manager[0] + " " + manager[1]
		}
	}
	return "brew install postgresql@18"
}
