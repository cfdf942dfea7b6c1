package config

import (
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"strata/sql/pg/localdb"
)

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTheEnvironmentWinsOverTheLocalFileOverTheSharedOne(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"STRATA_A", "STRATA_B", "STRATA_C"} {
		t.Setenv(name, "environment")
	}
	_, _ = os.Unsetenv("STRATA_A"), os.Unsetenv("STRATA_B")
	write(t, ".env", "\ufeffSTRATA_A = \"shared\"\r\n# a remark\r\n\r\nexport STRATA_B=shared\r\nSTRATA_C=shared")
	write(t, ".env.local", "# old Mac lines\rSTRATA_C=local\rSTRATA_B=${STRATA_C}\r")
	if err := LoadFiles(); err != nil {
		t.Fatal(err)
	}
	if got := os.ExpandEnv("$STRATA_A $STRATA_B $STRATA_C"); got != "shared local environment" {
		t.Errorf("got %q", got)
	}
}

func TestABadSettingsFileIsNamedWithoutItsSecrets(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, line := range []string{"TOKEN hunter2", "set TOKEN=hunter2", "TOKEN='hunter2", "\xff\xfeT\x00=\x00hunter2"} {
		write(t, ".env", "# settings\n"+line+"\nPASSWORD=hunter2\n")
		if err := LoadFiles(); err == nil || !strings.HasPrefix(err.Error(), ".env: line 2 ") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", line, err)
		}
	}
	write(t, ".env", "QUOTED='hunter$TWO'\nPASSWORD=hunter$TWO\n")
	if err := LoadFiles(); err == nil || !strings.HasPrefix(err.Error(), ".env: PASSWORD has a $") || strings.Contains(err.Error(), "TWO") {
		t.Errorf("a password with a dollar sign: got %v", err)
	}
}

func TestFlagsOverrideTheDSNAndThePasswordStaysApart(t *testing.T) {
	localdb.IgnoreEnvironment()
	for _, dsn := range []string{
		"postgres://ann:it%27s%20secret@db.invalid/old?sslmode=disable",
		"postgresql://ann@db.invalid?password=it%27s%20secret",
		`user=ann password='it\'s secret' host=db.invalid dbname=old`,
	} {
		target, named, err := Database{DSN: dsn, Name: "new one", Port: "6432"}.Target()
		if err != nil || !named || target.Password != "it's secret" || strings.Contains(target.DSN, "secret") {
			t.Fatalf("%s: got %+v, %v, %v", dsn, target, named, err)
		}
		got, err := pgconn.ParseConfig(target.DSN)
		if err != nil || got.User != "ann" || got.Host != "db.invalid" || got.Port != 6432 || got.Database != "new one" {
			t.Errorf("%s: got %+v, %v", dsn, got, err)
		}
	}
	for _, dsn := range []string{"postgres://ann:sec#ret@db.invalid/x", "postgres://ann:1/secret@db.invalid/x", "mysql://ann:secret@db.invalid/x?a=b"} {
		if _, _, err := (Database{DSN: dsn}).Target(); err == nil || strings.Contains(err.Error(), "sec") {
			t.Errorf("%s: got %v", dsn, err)
		}
	}
	if _, named, _ := (Database{}).Target(); named {
		t.Error("no setting names a database, yet one was found")
	}
}
