// A fresh worker for one round of a job.

import { serve } from '../../bench/hosts/serve.js';
import { turnMethods } from '../../bench/hosts/turns.js';
import { checkOwn, prepareOwn } from '../../bench/jobs/all.js';

serve({ ...turnMethods(prepareOwn), checkOwn });
