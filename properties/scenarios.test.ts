import { testScenarios } from '../src/vitest/index.ts';

testScenarios('scenarios');
