select meta.give_replica_identities();
