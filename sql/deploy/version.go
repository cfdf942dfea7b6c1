package deploy

import (
	"fmt"

	"github.com/Masterminds/semver/v3"
)

// Version is Strata's. A database remembers it, since a release that changes
// only procedures leaves no migration to show that it is the newer one.
const Version = "0.3.0"

// Program names this version and the SQL built into it, as meta.etl_release keeps them.
func Program() (string, error) {
	fingerprint, err := Fingerprint()
	return Version + "+" + fingerprint, err
}

// checkVersion refuses a database that a later version deployed.
func checkVersion(deployedBy string) error {
	if theirs, err := semver.StrictNewVersion(deployedBy); err == nil && theirs.GreaterThan(semver.MustParse(Version)) {
		return fmt.Errorf("%w (%s; this is %s)", ErrNewerDatabase, deployedBy, Version)
	}
	return nil
}
