// A fresh worker for one round of a job.

import { checkOwn, prepareOwn } from '../../bench/cli/own-child.js';
import { serve } from '../../bench/hosts/serve.js';
import { turnMethods } from '../../bench/hosts/turns.js';

serve({ ...turnMethods(prepareOwn), checkOwn });
