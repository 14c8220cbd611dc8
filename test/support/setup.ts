import fc from 'fast-check';
// Loading it gives errors their English messages.
import '../../src/i18n';

fc.configureGlobal({ seed: 20270104 });
